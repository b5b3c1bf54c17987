(* The identities of spec/identities.md, from the formulas of src/oracle/operations.cpp. *)
From Coq Require Import Reals Psatz.
From Flocq Require Import Core BinarySingleNaN.
From Truevec Require Import RoundingTest OracleNumbers.
Open Scope number_scope. (* For the listing, which goes here. *)

Close Scope number_scope.
Coercion real : number >-> R.

Definition each (claim : (vector -> number) -> Prop) := claim vx /\ claim vy /\ claim vz.
Definition same (a b : vector) := each (fun axis => axis a = axis b :> R).
Definition is_null (a : vector) := each (fun axis => axis a = 0 :> R).

Ltac expand :=
  cbv [each same is_null add subtract negate scale add_scaled lerp dot cross triple length_squared
       length distance_squared distance reflect cos_angle angle constant];
  cbn [vx vy vz real signed plus times negated quotient root arccos];
  change (bpow radix2 1) with 2.
Ltac polynomial := expand; repeat apply conj; ring.

(* The cross product *)

Theorem cross_self a :
  each (fun axis => forall f, is_result (axis (cross a a)) f <-> f = B754_zero false).
Proof.
  repeat apply conj; intros f; cbn [cross vx vy vz];
    (rewrite cancelled_product || fail "the terms do not cancel");
    (split; [| intros ->]); eauto using result_is_unique, result_of_zero.
Qed.

Theorem anticommutative a b : same (cross a b) (negate (cross b a)).
Proof. polynomial. Qed.

Theorem anticommutative_in_bits a b :
  each (fun axis => axis (cross a b) <> 0 :> R ->
        forall f g, is_result (axis (cross a b)) f -> is_result (axis (cross b a)) g -> g = Bopp f).
Proof.
  repeat apply conj; intros Nonzero f g F%result_of_negated G;
    apply result_is_unique with (1 := G); refine (eq_ind_r (fun n => is_result n _) F _);
    (apply signed_opposite; [polynomial | exact Nonzero]).
Qed.

Theorem cross_distributive a b c : same (cross (add a b) c) (add (cross a c) (cross b c)).
Proof. polynomial. Qed.

Theorem cross_scaling a b k : same (cross (scale a k) b) (scale (cross a b) k).
Proof. polynomial. Qed.

Theorem lagrange a b :
  length_squared (cross a b) = length_squared a * length_squared b - dot a b * dot a b :> R.
Proof. polynomial. Qed.

Theorem perpendicular a b : dot a (cross a b) = 0 :> R /\ dot b (cross a b) = 0 :> R.
Proof. polynomial. Qed.

Theorem right_handed_in_floats a b c :
  each (fun axis => axis c = nearest (axis (cross a b)) :> R) -> 0 <= triple a b c.
Proof.
  intros (X & Y & Z).
  replace (real (triple a b c))
    with (vx (cross a b) * vx c + vy (cross a b) * vy c + vz (cross a b) * vz c) by polynomial.
  rewrite X, Y, Z. repeat apply Rplus_le_le_0_compat; apply rounding_keeps_sign.
Qed.

(* The hypothesis that a component is not zero can be met, and x cross y is z. *)
Example right_handed_axes :
  let (o, i) := (Number 0 false, Number 1 false) in
  same (cross (Vector i o o) (Vector o i o)) (Vector o o i).
Proof. polynomial. Qed.

(* Dot product and length *)

Lemma squared_not_negative a : 0 <= length_squared a.
Proof. expand. nra. Qed.

Lemma length_not_negative a : 0 <= length a.
Proof. apply sqrt_pos. Qed.

Lemma length_times_itself a : length a * length a = length_squared a.
Proof. apply sqrt_sqrt, squared_not_negative. Qed.

Lemma cosine_is_quotient a b : cos_angle a b = dot a b / (length a * length b) :> R.
Proof.
  change (dot a b / sqrt (length_squared a * length_squared b) = dot a b / (length a * length b)).
  now rewrite sqrt_mult by apply squared_not_negative.
Qed.

Theorem cosine a b : length a * length b <> 0 -> dot a b = length a * length b * cos_angle a b :> R.
Proof. intros Nonzero. rewrite cosine_is_quotient. field. split; nra. Qed.

Theorem symmetric a b :
  dot a b = dot b a :> R /\ distance_squared a b = distance_squared b a :> R /\
  distance a b = distance b a :> R /\ cos_angle a b = cos_angle b a :> R /\
  angle a b = angle b a :> R.
Proof.
  assert (Cosine : cos_angle a b = cos_angle b a :> R).
  { rewrite !cosine_is_quotient. f_equal; polynomial. }
  repeat apply conj; [polynomial | polynomial | expand; f_equal; ring | easy |].
  exact (f_equal acos Cosine).
Qed.

Theorem dot_linear a b c k : dot (add_scaled a b k) c = dot a c + k * dot b c :> R.
Proof. polynomial. Qed.

Theorem cauchy_schwarz a b : Rabs (dot a b) <= length a * length b.
Proof.
  pose proof (squared_not_negative (cross a b)) as Sine.
  rewrite lagrange, <- !length_times_itself in Sine.
  assert (0 <= length a * length b) by (apply Rmult_le_pos; apply length_not_negative).
  apply Rsqr_incr_0_var; [| easy]. rewrite <- Rsqr_abs. unfold Rsqr. lra.
Qed.

Theorem cosine_in_range_in_floats a b :
  length a * length b <> 0 -> Rabs (nearest (cos_angle a b)) <= 1.
Proof.
  intros Nonzero. apply rounding_keeps_unit_range. pose proof (cauchy_schwarz a b) as Bound.
  assert (0 <= length a * length b) by (apply Rmult_le_pos; apply length_not_negative).
  rewrite (cosine a b Nonzero), Rabs_mult, Rabs_pos_eq in Bound by easy. nra.
Qed.

Theorem triangle_of_vectors a b : length (add a b) <= length a + length b.
Proof.
  assert (Square : length_squared (add a b) =
                   length_squared a + 2 * dot a b + length_squared b :> R) by polynomial.
  rewrite <- !length_times_itself in Square. pose proof (Rabs_le_inv _ _ (cauchy_schwarz a b)).
  apply Rsqr_incr_0_var; [unfold Rsqr; lra |].
  apply Rplus_le_le_0_compat; apply length_not_negative.
Qed.

Theorem triangle_of_points a b c : distance a c <= distance a b + distance b c.
Proof.
  apply Rle_trans with (2 := triangle_of_vectors (subtract a b) (subtract b c)), Req_le.
  expand. f_equal. ring.
Qed.

(* Triple products *)

Theorem scalar_triple a b c :
  triple a b c = triple b c a :> R /\ triple a b c = - triple b a c :> R /\
  triple a a c = 0 :> R /\ triple a b c = dot a (cross b c) :> R.
Proof. polynomial. Qed.

Theorem vector_triple a b c :
  same (cross a (cross b c)) (subtract (scale b (dot a c)) (scale c (dot a b))).
Proof. polynomial. Qed.

Theorem jacobi a b c :
  is_null (add (add (cross a (cross b c)) (cross b (cross c a))) (cross c (cross a b))).
Proof. polynomial. Qed.

(* What users assume *)

Theorem reflect_length v n :
  length_squared (reflect v n) =
  length_squared v + 4 * (length_squared n - 1) * (dot v n * dot v n) :> R.
Proof. polynomial. Qed.

Theorem lerp_ends a b t :
  same (lerp a b (Number 0 false)) a /\ same (lerp a b (Number 1 false)) b /\ same (lerp a a t) a.
Proof. polynomial. Qed.

Theorem lerp_monotonic_in_floats a b (s t : number) : s <= t ->
  each (fun axis => let at_share share := nearest (axis (lerp a b share)) in
        (axis a <= axis b -> at_share s <= at_share t) /\
        (axis b <= axis a -> at_share t <= at_share s)).
Proof. intros Order. repeat apply conj; intros Ends; apply rounding_is_monotonic; expand; nra. Qed.

Lemma normalize_divides a : length_squared a <> 0 :> R ->
  each (fun axis => axis (normalize a) = axis a / length a :> R).
Proof. intros Nonzero. unfold normalize, is_zero. now rewrite Req_bool_false. Qed.

Theorem axis_normalizes_to_one a :
  each (fun axis => axis a <> 0 :> R -> length_squared a = axis a * axis a :> R ->
                    Rabs (axis (normalize a)) = 1).
Proof.
  repeat apply conj; intros Nonzero Alone.
  all: destruct (normalize_divides a) as (X & Y & Z); [nra | rewrite ?X, ?Y, ?Z].
  all: change (real (length a)) with (sqrt (length_squared a)); rewrite Alone.
  all: unfold Rdiv; rewrite (sqrt_Rsqr_abs _ : sqrt (_ * _) = _), Rabs_mult, Rabs_inv, Rabs_Rabsolu.
  all: now apply Rinv_r, Rabs_no_R0.
Qed.

Theorem self_angle a : length_squared a <> 0 :> R -> cos_angle a a = 1 :> R /\ angle a a = 0 :> R.
Proof.
  intros Nonzero. assert (One : cos_angle a a = 1 :> R).
  { rewrite cosine_is_quotient, length_times_itself. now apply Rinv_r. }
  split; [easy |]. rewrite <- acos_1. exact (f_equal acos One).
Qed.

(* A normal of length 1 has a component of at least 1 / sqrt 3. *)
Theorem degenerate a b c :
  let area := length_squared (cross (subtract b a) (subtract c a)) in
  (area = 0 :> R -> is_null (triangle_normal a b c)) /\
  (area <> 0 :> R -> length_squared (triangle_normal a b c) = 1 :> R).
Proof.
  change (triangle_normal a b c) with (normalize (cross (subtract b a) (subtract c a))).
  generalize (cross (subtract b a) (subtract c a)). intros n area. split; intros Area.
  - unfold normalize, is_zero. rewrite Req_bool_true by exact Area.
    revert Area. unfold area. expand. intros. repeat split; nra.
  - destruct (normalize_divides n Area) as (X & Y & Z). set (unit := normalize n) in *.
    transitivity (vx unit * vx unit + vy unit * vy unit + vz unit * vz unit); [easy |].
    rewrite X, Y, Z, <- (Rinv_r area Area). unfold area in *.
    rewrite <- length_times_itself in Area. rewrite <- length_times_itself at 2.
    assert (length n <> 0 :> R) by nra. set (size := length n) in *. expand. now field.
Qed.
