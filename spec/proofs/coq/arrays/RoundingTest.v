(* What the rounding and sign tests must ensure, on IEEE 754 numbers with their signed zeros,
   subnormals, infinities and NaN. *)
From Coq Require Import Reals ZArith Psatz Bool SpecFloat.
From Flocq Require Import Core BinarySingleNaN.
Open Scope R_scope.

Global Instance float_precision : Prec_gt_0 24 := eq_refl.
Global Instance float_range : Prec_lt_emax 24 128 := eq_refl.
Global Instance double_precision : Prec_gt_0 53 := eq_refl.
Global Instance double_range : Prec_lt_emax 53 1024 := eq_refl.
Notation float := (binary_float 24 128).
Notation double := (binary_float 53 1024).
Notation nearest := (round radix2 (FLT_exp (-149) 24) ZnearestE).

Definition ends := (double * double)%type.

(* The words of listings/symbol.hpp. *)
Definition constant (m e : Z) : double := binary_normalize 53 1024 _ _ mode_NE m e false.
Notation equal := Beqb.
Notation less := Bltb.
Notation at_most := Bleb.

(* static_cast<float> *)
Definition narrow (x : double) : float :=
  match x with
  | B754_zero s => B754_zero s
  | B754_infinity s => B754_infinity s
  | B754_nan => B754_nan
  | B754_finite s m e _ => binary_normalize 24 128 _ _ mode_NE (cond_Zopp s (Zpos m)) e s
  end.

(* Two NaNs count as the same, which can only make a test accept more. *)
Definition same_bits {digits range} (a b : binary_float digits range) : bool :=
  match a, b with
  | B754_zero s, B754_zero t | B754_infinity s, B754_infinity t => eqb s t
  | B754_nan, B754_nan => true
  | B754_finite s m e _, B754_finite t n f _ => eqb s t && (m =? n)%positive && (e =? f)%Z
  | _, _ => false
  end.

Lemma same_bits_equal {digits range} (a b : binary_float digits range) :
  same_bits a b = true -> a = b.
Proof.
  intros H. apply B2SF_inj. destruct a, b; try easy; simpl in *;
    rewrite ?andb_true_iff, ?eqb_true_iff, ?Pos.eqb_eq, ?Z.eqb_eq in H; intuition congruence.
Qed.

(* f is x rounded to nearest, and has the sign of x. Either zero will do for x = 0. *)
Definition rounds_to (x : R) (f : float) :=
  (x < 0 -> Bsign f = true) /\ (0 < x -> Bsign f = false) /\
  (Rabs (nearest x) < bpow radix2 128 /\ is_finite f = true /\ B2R f = nearest x \/
   bpow radix2 128 <= Rabs (nearest x) /\ f = B754_infinity (Bsign f)).

Lemma sign_of_value (x : double) : if Bsign x then B2R x <= 0 else 0 <= B2R x.
Proof.
  destruct x as [[] | [] | | []]; simpl; try lra; [now apply F2R_le_0 | now apply F2R_ge_0].
Qed.

Lemma narrow_rounds x : is_finite x = true ->
  Bsign (narrow x) = Bsign x /\ rounds_to (B2R x) (narrow x).
Proof.
  intros Finite. pose proof (sign_of_value x) as Sign.
  enough (Bsign (narrow x) = Bsign x /\
          (Rabs (nearest (B2R x)) < bpow radix2 128 /\ is_finite (narrow x) = true /\
             B2R (narrow x) = nearest (B2R x) \/
           bpow radix2 128 <= Rabs (nearest (B2R x)) /\ narrow x = B754_infinity (Bsign x)))
    as [E H].
  { unfold rounds_to. rewrite E. repeat split; auto; destruct (Bsign x); auto; lra. }
  destruct x as [s | | | s m e Valid]; try easy; cbn [narrow B2R Bsign].
  - rewrite round_0, Rabs_R0; auto using bpow_gt_0 with typeclass_instances.
  - set (x := F2R _).
    generalize (binary_normalize_correct 24 128 _ _ mode_NE (cond_Zopp s (Zpos m)) e s).
    cbv zeta. fold x. set (f := binary_normalize _ _ _ _ _ _ _ _).
    assert (Strict : if s then x < 0 else 0 < x)
      by (destruct s; now apply F2R_lt_0 + apply F2R_gt_0).
    case Rlt_bool_spec; intros Size.
    + intros (Value & ? & ->). split; [| now left]. destruct s; case Rcompare_spec; auto; lra.
    + replace (Rlt_bool x 0) with s by (destruct s; case Rlt_bool_spec; auto; lra).
      intros ->%(B2SF_inj _ _ f (B754_infinity s)). auto.
Qed.

Lemma rounds_between a b x f : rounds_to a f -> rounds_to b f -> a <= x <= b -> rounds_to x f.
Proof.
  intros (Na & Pa & Ha) (Nb & Pb & Hb) [Lower Upper].
  assert (Monotonic : forall p q, p <= q -> nearest p <= nearest q)
    by (intros; apply round_le; auto with typeclass_instances).
  pose proof (Monotonic _ _ Lower). pose proof (Monotonic _ _ Upper).
  split; [intros; apply Na; lra |]. split; [intros; apply Pb; lra |].
  destruct Ha as [(? & Fa & ?) | (Sa & Ia)], Hb as [(? & Fb & ?) | (Sb & Ib)].
  - left. replace (nearest x) with (nearest a) by lra. auto.
  - now rewrite Ib in Fa.
  - now rewrite Ia in Fb.
  - right. split; [| easy].
    assert (Zero : nearest 0 = 0) by (apply round_0; auto with typeclass_instances).
    destruct (Rle_or_lt 0 a) as [Side | Side]; [| destruct (Rle_or_lt b 0) as [Other | Other]].
    + apply Monotonic in Side. rewrite Rabs_pos_eq in Sa |- *; lra.
    + apply Monotonic in Other. rewrite Rabs_left1 in Sb |- *; lra.
    + now rewrite Na in Pb by easy; specialize (Pb Other).
Qed.

Definition between (enclosure : ends) (x : R) :=
  let (one, other) := enclosure in
  is_finite one = true /\ is_finite other = true /\
  (B2R one <= x <= B2R other \/ B2R other <= x <= B2R one).

Lemma first_end_is_between (x : ends) :
  is_finite (fst x) = true -> is_finite (snd x) = true -> between x (B2R (fst x)).
Proof. destruct x. simpl. repeat split; auto. lra. Qed.

(* An accepted float is not NaN, has the sign of both ends, which settles an exact zero, and is the
   rounding of every real between finite ends. With an infinite end it is that infinity. *)
Definition is_certain (enclosure : ends) (f : float) :=
  let (one, other) := enclosure in
  is_nan f = false /\ Bsign f = Bsign one /\ Bsign f = Bsign other /\
  (forall x, between enclosure x -> rounds_to x f) /\
  (forall s, one = B754_infinity s \/ other = B754_infinity s -> f = B754_infinity s).

Theorem same_bits_are_certain one other :
  same_bits (narrow one) (narrow other) = true -> is_nan (narrow one) = false ->
  is_certain (one, other) (narrow one).
Proof.
  intros Same%same_bits_equal Number.
  assert (Sign : forall x, Bsign (narrow x) = Bsign x)
    by (intros []; try easy; now apply narrow_rounds).
  split; [easy |]. split; [easy |]. split; [now rewrite Same |]. split.
  - intros x ([_ One]%narrow_rounds & [_ Other]%narrow_rounds & Order). rewrite <- Same in Other.
    destruct Order; eauto using rounds_between.
  - now intros s [-> | ->].
Qed.

Lemma equal_is_not_nan {digits range} (a b : binary_float digits range) :
  Beqb a b = true -> is_nan a = false.
Proof. now destruct a. Qed.

(* The ends of a double result are rounded already. *)
Definition is_both_ends (enclosure : ends) (d : double) := is_nan d = false /\ enclosure = (d, d).

Lemma same_doubles one other :
  same_bits one other = true -> is_nan one = false -> is_both_ends (one, other) one.
Proof. now intros <-%same_bits_equal. Qed.

Theorem both_at_least_zero one other x : between (one, other) x ->
  at_most (constant 0 0) one = true -> at_most (constant 0 0) other = true -> 0 <= x.
Proof.
  intros (? & ? & ?). rewrite !Bleb_correct by easy. simpl. do 2 case Rle_bool_spec; easy || lra.
Qed.

Theorem both_below_zero one other x : between (one, other) x ->
  less one (constant 0 0) = true -> less other (constant 0 0) = true -> x < 0.
Proof.
  intros (? & ? & ?). rewrite !Bltb_correct by easy. simpl. do 2 case Rlt_bool_spec; easy || lra.
Qed.

Theorem both_above_zero one other x : between (one, other) x ->
  less (constant 0 0) one = true -> less (constant 0 0) other = true -> 0 < x.
Proof.
  intros (? & ? & ?). rewrite !Bltb_correct by easy. simpl. do 2 case Rlt_bool_spec; easy || lra.
Qed.

Theorem both_zero one other x : between (one, other) x ->
  equal one (constant 0 0) = true -> equal other (constant 0 0) = true -> x = 0.
Proof.
  intros (? & ? & ?). rewrite !Beqb_correct by easy. simpl. do 2 case Req_bool_spec; easy || lra.
Qed.
