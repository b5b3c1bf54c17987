(* src/composed/rotations.cpp: a model of each function, which returns the contract's bits if its
   parts compute their formulas. *)
From Coq Require Import Reals ZArith Bool List Lra Psatz.
From Flocq Require Import Core.
From Truevec Require Import Contract Values Alike Turning Runner CaseContract NextFloat Cases.
Import ListNotations.

Definition in_order (places : list nat) (results : list bits) : list bits :=
  map (fun k => component k results) places.
Notation all_three := (in_order [0; 1; 2]%nat).
Notation all_four := (in_order [0; 1; 2; 3]%nat).

Lemma over_one a : v_div a (v_sqrt (whole 1)) = a.
Proof.
  cbn. rewrite Rlt_bool_false, sqrt_1 by lra.
  destruct a; cbn; rewrite ?Req_bool_false, ?xorb_false_r by lra; try easy. f_equal. field.
Qed.

Definition over_root (square a : value) : value := v_div a (v_sqrt (v_one_if_zero square)).

(* nlerp *)

Definition is_short_way_results (F : format) input :=
  at_least (inner (quaternion_at input 0) (quaternion_at input 4)) (whole 0).

Definition blend (q r : quaternion) (t : value) : quaternion :=
  let sum := each_pair (fun from to => from + (to - from) * t)%value q r in
  each_number (over_root (inner sum sum)) sum.
Definition blend_results F input :=
  rounded F (blend (quaternion_at input 0) (quaternion_at input 4) (input 8%nat)).

Definition nlerp_model (call_is_short_way call_blend : part) : code (list bits) := fun _ input =>
  let (q, r) := (quaternion_at input 0, quaternion_at input 4) in
  let towards r := all_four (call_blend (numbers_of q ++ numbers_of r ++ [input 8%nat])) in
  if is_yes (call_is_short_way (numbers_of q ++ numbers_of r)) then towards r
  else towards (each_number v_neg r).

Lemma blend_is_normalized q r t :
  blend q r t = quaternion_normalize (each_pair (fun from to => from + t * (to - from))%value q r).
Proof.
  unfold blend, each_pair. rewrite !(mul_commutes t).
  cbv zeta. set (sum := Quaternion _ _). clearbody sum.
  unfold quaternion_normalize, over_root, v_one_if_zero, is_zero. destruct v_equal; [| easy].
  destruct sum as [[]]. unfold each_number, each_component. now rewrite !over_one.
Qed.

Theorem nlerp_is_right F one other :
  computes F (is_short_way_results F) one -> computes F (blend_results F) other ->
  returns F (nlerp_contract F) (nlerp_model one other).
Proof.
  intros Short Blend signs input In. unfold nlerp_model, nlerp_contract, nlerp. cbv zeta.
  rewrite <- blend_is_normalized, Short, !Blend by all_in_format.
  unfold is_short_way_results. rewrite yes_if_at_least.
  change (inner (quaternion_at (numbered _) 0) _)
    with (inner (quaternion_at input 0) (quaternion_at input 4)).
  now destruct v_at_most.
Qed.

(* The real number of a finite value, whatever the sign of a zero. *)

Definition is_real (a : value) (x : R) : Prop := exists s, a = Finite x s.

Lemma real_add a b x y : is_real a x -> is_real b y -> is_real (v_add a b) (x + y).
Proof. intros [s ->] [t ->]. now eexists. Qed.

Lemma real_sub a b x y : is_real a x -> is_real b y -> is_real (v_sub a b) (x - y).
Proof. intros [s ->] [t ->]. now eexists. Qed.

Lemma real_mul a b x y : is_real a x -> is_real b y -> is_real (v_mul a b) (x * y).
Proof. intros [s ->] [t ->]. now eexists. Qed.

Lemma real_sqrt a x : is_real a x -> 0 <= x -> is_real (v_sqrt a) (sqrt x).
Proof. intros [s ->] X. cbn. rewrite Rlt_bool_false by easy. now eexists. Qed.

Ltac find_real :=
  unfold dot; cbn [x_of y_of z_of];
  repeat lazymatch goal with
  | |- is_real (v_add _ _) _ => eapply real_add
  | |- is_real (v_sub _ _) _ => eapply real_sub
  | |- is_real (v_mul _ _) _ => eapply real_mul
  | |- is_real _ _ => eexists; reflexivity
  end.

Lemma at_most_iff x y : Rle_bool x y = true <-> x <= y.
Proof. case Rle_bool_spec; split; easy || lra. Qed.

Lemma less_iff x y : Rlt_bool x y = true <-> x < y.
Proof. case Rlt_bool_spec; split; easy || lra. Qed.

Lemma equal_iff x y : Req_bool x y = true <-> x = y.
Proof. now case Req_bool_spec. Qed.

(* rotation_between *)

Definition shortest_arc_results F input :=
  rounded F (over_length (arc (vector_at input 0) (vector_at input 3))).
Definition cross_results F input :=
  map (round_to F) (components (cross (vector_at input 0) (vector_at input 3))).
Definition normalize_results F input := let v := vector_at input 0 in
  map (round_to F) (components (each_component (over_root (dot v v)) v)).

Definition first_least (a : vector) : vector :=
  let (x, y, z) := each_component v_abs a in
  let (zero, one) := (whole 0, whole 1) in
  if v_less z (if v_less y x then y else x) then Vector zero zero one else
  if v_less y x then Vector zero one zero else Vector one zero zero.

Definition is_finite_vector (v : vector) : bool := forallb is_number (components v).
Definition has_direction v := is_finite_vector v && negb (forallb is_zero (components v)).

Definition rotation_between_model (call_shortest_arc call_cross call_normalize : part)
  : code (list bits) := fun _ input =>
  let (a, b) := (vector_at input 0, vector_at input 3) in
  let q := call_shortest_arc (components a ++ components b) in
  if is_nan (value_of (component 3 q)) && has_direction a && has_direction b
  then let across := all_three (call_cross (components a ++ components (first_least a))) in
       all_three (call_normalize (map value_of across)) ++ [Bits (whole 0)]
  else all_four q.

Lemma first_least_is_least a : is_finite_vector a = true -> first_least a = least_axis a.
Proof.
  destruct a as [[| | x ?] [| | y ?] [| | z ?]]; try easy. intros _.
  unfold first_least, least_axis. cbn [each_component x_of y_of z_of v_abs].
  rewrite !finite_at_most. generalize (Rabs x) (Rabs y) (Rabs z). clear. intros x y z. cbn [v_less].
  destruct (Rlt_bool_spec y x); case Rlt_bool_spec; repeat case Rle_bool_spec; easy || lra.
Qed.

Lemma real_is_in F a x : is_consistent a -> is_real a x ->
  (exists y s, is_in F (Finite y s) /\ (x = y \/ x = - y)) -> is_in F a.
Proof.
  intros C [t ->] (y & s & (_ & G & B) & [-> | ->]); repeat split; auto using generic_format_opp.
  now rewrite Rabs_Ropp.
Qed.

(* Each component is one of a's, its negative or zero. *)
Lemma across_is_exact F a : is_finite_vector a = true -> Forall (is_in F) (components a) ->
  Forall (is_in F) (components (cross a (least_axis a))).
Proof.
  destruct a as [[| | x r] [| | y s] [| | z t]]; try easy. intros _.
  intros [X [Y [Z _]%Forall_cons_iff]%Forall_cons_iff]%Forall_cons_iff.
  pose proof (unit_is_in F false) as Zero. unfold least_axis. cbn [each_component].
  destruct (_ && _); [| destruct v_at_most]; cbn [components cross x_of y_of z_of] in *;
    repeat apply Forall_cons; try apply Forall_nil;
    (eapply real_is_in; [apply add_consistent | find_real |]);
    match goal with H : is_in F _ |- _ => do 2 eexists; split; [exact H | clear; lra] end.
Qed.

Lemma least_axis_is_in F a : Forall (is_in F) (components (least_axis a)).
Proof.
  unfold least_axis. cbn [each_component]. destruct (_ && _); [| destruct v_at_most]; all_in_format.
Qed.

Lemma squares_vanish x y z : x * x + y * y + z * z = 0 <-> x = 0 /\ y = 0 /\ z = 0.
Proof. split; [repeat split; nra | intros (-> & -> & ->); ring]. Qed.

(* `lengths` is (a . a) (b . b), `along` is a . b and `across` is the square of a x b. *)
Lemma arc_vanishes lengths along across : 0 < lengths -> 0 <= across ->
  lengths = along * along + across -> let w := sqrt lengths + along in
  sqrt (across + w * w) = 0 /\ w = 0 <-> across = 0 /\ along < 0.
Proof.
  intros L A E. pose proof (sqrt_lt_R0 _ L). pose proof (sqrt_sqrt lengths (Rlt_le _ _ L)).
  cbv zeta. generalize dependent (sqrt lengths). intros root Positive Square. split.
  - intros [_ W]. split; nra.
  - intros [-> Negative]. replace (root + along) with 0 by nra.
    now rewrite Rmult_0_l, Rplus_0_l, sqrt_0.
Qed.

Lemma quotient_is_nan F a b x y : is_real a x -> is_real b y ->
  is_nan (round_to F (v_div a b)) = true <-> y = 0 /\ x = 0.
Proof.
  intros [s ->] [t ->]. rewrite <- !equal_iff. cbn [v_div].
  destruct (Req_bool y 0); [destruct (Req_bool x 0) | cbn [round_to]; destruct Rlt_bool]; now split.
Qed.

Lemma zero_vector_iff a b c x y z : is_real a x -> is_real b y -> is_real c z ->
  forallb is_zero (components (Vector a b c)) = true <-> x * x + y * y + z * z = 0.
Proof.
  intros [? ->] [? ->] [? ->]. cbn.
  now rewrite andb_true_r, !andb_true_iff, !equal_iff, squares_vanish.
Qed.

Lemma opposite_is_found F a b :
  is_nan (round_to F (w_of (over_length (arc a b)))) && has_direction a && has_direction b =
  are_opposite a b.
Proof.
  unfold has_direction, are_opposite. fold (is_finite_vector a) (is_finite_vector b).
  destruct (is_finite_vector a) eqn:A, (is_finite_vector b) eqn:B; cbn [andb];
    rewrite ?andb_false_r; try easy.
  destruct a as [[| | x1 r1] [| | y1 s1] [| | z1 t1]]; try discriminate A.
  destruct b as [[| | x2 r2] [| | y2 s2] [| | z2 t2]]; try discriminate B. clear A B.
  set (aa := x1 * x1 + y1 * y1 + z1 * z1). set (bb := x2 * x2 + y2 * y2 + z2 * z2).
  set (ab := x1 * x2 + y1 * y2 + z1 * z2).
  set (cx := y1 * z2 - z1 * y2). set (cy := z1 * x2 - x1 * z2). set (cz := x1 * y2 - y1 * x2).
  set (across := cx * cx + cy * cy + cz * cz).
  assert (Lagrange : aa * bb = ab * ab + across) by (unfold across, aa, bb, ab, cx, cy, cz; ring).
  assert (Squares : forall x y z, 0 <= x * x + y * y + z * z) by (clear; intros; nra).
  set (a := Vector (Finite x1 _) _ _). set (b := Vector (Finite x2 _) _ _).
  assert (Along : is_real (dot a b) ab) by (unfold a, b; find_real).
  assert (W : is_real (w_of (arc a b)) (sqrt (aa * bb) + ab)).
  { apply real_add; [| easy]. apply real_sqrt; [unfold a, b; find_real |].
    apply Rmult_le_pos; apply Squares. }
  assert (Length : is_real (v_sqrt (inner (arc a b) (arc a b)))
                           (sqrt (across + (sqrt (aa * bb) + ab) * (sqrt (aa * bb) + ab)))).
  { apply real_sqrt; [| apply Rplus_le_le_0_compat; [apply Squares | apply Rle_0_sqr]].
    apply real_add; [| now apply real_mul]. unfold a, b, arc, cross. cbn [u_of]. find_real. }
  apply eq_true_iff_eq. rewrite !andb_true_iff, !negb_true_iff, <- !not_true_iff_false.
  cbn [over_length each_number w_of]. rewrite (quotient_is_nan F _ _ _ _ W Length).
  destruct Along as [? ->]. cbn [v_less whole]. rewrite less_iff. unfold a, b, cross.
  rewrite (zero_vector_iff _ _ _ x1 y1 z1), (zero_vector_iff _ _ _ x2 y2 z2),
    (zero_vector_iff _ _ _ cx cy cz) by find_real.
  generalize (Squares x1 y1 z1) (Squares x2 y2 z2) (Squares cx cy cz). fold aa bb across.
  clearbody aa bb ab across. clear - Lagrange. intros A B C.
  pose proof (fun L => arc_vanishes _ _ _ L C Lagrange) as Vanishes. split.
  - intros [[V Na] Nb]. apply Vanishes; [apply Rmult_lt_0_compat; lra | easy].
  - intros V. assert (L : 0 < aa * bb) by (clear Vanishes; nra).
    split; [split; [now apply Vanishes |] |]; intros ->; lra.
Qed.

Lemma normalize_by_root v : each_component (over_root (dot v v)) v = normalize v.
Proof.
  unfold normalize, over_root, v_one_if_zero, is_zero. destruct v_equal; [| easy].
  destruct v. unfold each_component. now rewrite !over_one.
Qed.

Theorem rotation_between_is_right F one two three :
  computes F (shortest_arc_results F) one -> computes F (cross_results F) two ->
  computes F (normalize_results F) three ->
  returns F (rotation_between_contract F) (rotation_between_model one two three).
Proof.
  intros Arc Cross Normalize signs input In.
  unfold rotation_between_model, rotation_between_contract, rotation_between.
  assert (A : Forall (is_in F) (components (vector_at input 0))) by all_in_format.
  cbv zeta. rewrite !Arc by all_in_format. revert A.
  generalize (vector_at input 0) (vector_at input 3). intros a b A.
  replace (shortest_arc_results _ _) with (rounded F (over_length (arc a b))) by now destruct a, b.
  change (value_of (component 3 _)) with (round_to F (w_of (over_length (arc a b)))).
  rewrite opposite_is_found. destruct (are_opposite a b) eqn:Opposite; [| easy].
  do 3 apply andb_prop in Opposite as [Opposite _]. rewrite first_least_is_least by easy.
  rewrite Cross by (apply Forall_app; auto using least_axis_is_in).
  pose proof (across_is_exact F a Opposite A) as Exact.
  replace (map value_of _) with (components (cross a (least_axis a))).
  - rewrite Normalize, <- normalize_by_root by easy. unfold rounded, numbers_of. cbn [u_of w_of].
    rewrite !map_app. cbn [map]. now rewrite (round_in_format F (whole 0)) by auto with in_format.
  - rewrite <- (map_id (components _)) at 1. symmetry.
    apply (map_ext_Forall (round_to F) (fun a => a) (l := components (cross a (least_axis a)))).
    revert Exact. apply Forall_impl, round_in_format.
Qed.

(* matrix_to_quaternion *)

Definition unit_row_results F input :=
  let sum i := v_add (input i) (input (3 + i)%nat) in
  let diagonal := (whole 1 + input 6%nat + input 7%nat + input 8%nat)%value in
  rounded F (over_length (Quaternion (Vector (sum 0) (sum 1) (sum 2))%nat diagonal)).

Definition w_is_largest (xx yy zz : value) : bool :=
  v_at_most (v_neg zz) yy && v_at_most (v_neg xx) zz && v_at_most (v_neg yy) xx.

Definition matrix_to_quaternion_model (call_unit_row : part) : code (list bits) := fun _ input =>
  let m := entry_at input in
  let minus i j := v_neg (m i j) in
  let row i j k :=
    call_unit_row [m j i; m k i; m k j; m i j; m i k; minus j k; m i i; minus j j; minus k k] in
  let '(xx, yy, zz) := (m 0 0, m 1 1, m 2 2)%nat in
  (if forallb is_number (map input (seq 0 9)) then
     if w_is_largest xx yy zz then
       all_four (call_unit_row [m 2 1; m 0 2; m 1 0; minus 1 2; minus 2 0; minus 0 1; xx; yy; zz])
     else if v_at_most yy xx && v_at_most zz xx then in_order [3; 0; 1; 2] (row 0 1 2)
     else if v_at_most zz yy then in_order [1; 3; 0; 2] (row 1 2 0)
     else in_order [0; 1; 3; 2] (row 2 0 1)
   else repeat (Bits NaN) 4)%nat.

Lemma largest_is_found {T} xx yy zz (w x y z : T) :
  is_number xx = true -> is_number yy = true -> is_number zz = true ->
  let '(dx, dy, dz, dw) := (whole 1 + xx - yy - zz, whole 1 - xx + yy - zz,
                            whole 1 - xx - yy + zz, whole 1 + xx + yy + zz)%value in
  let is_largest entry := forallb (fun other => v_at_most other entry) [dx; dy; dz; dw] in
  (if is_largest dw then w else if is_largest dx then x else if is_largest dy then y else z) =
  if w_is_largest xx yy zz then w else
  if v_at_most yy xx && v_at_most zz xx then x else if v_at_most zz yy then y else z.
Proof.
  destruct xx as [| | a r], yy as [| | b s], zz as [| | c t]; try easy. intros _ _ _.
  cbn [forallb v_sub v_add v_neg whole signed]. unfold w_is_largest, signed. cbn [v_neg].
  rewrite !finite_at_most.
  repeat lazymatch goal with |- (if ?one then _ else _) = (if ?other then _ else _) =>
    let E := fresh in
    replace one with other;
    [destruct other eqn:E; [reflexivity |]; apply not_true_iff_false in E;
     rewrite ?andb_true_iff, !at_most_iff in E
    | apply eq_true_iff_eq; rewrite ?andb_true_r, !andb_true_iff, !at_most_iff; lra]
  end. reflexivity.
Qed.

Lemma add_swaps a b c : is_consistent a -> is_consistent b -> is_consistent c ->
  (a + b + c = a + c + b)%value.
Proof. intros. now rewrite !add_associates, (add_commutes b). Qed.

Lemma square_consistent a : is_consistent (v_mul a a).
Proof. destruct a; try easy. cbn. rewrite xorb_nilpotent. apply Rle_0_sqr. Qed.

Lemma lengths_agree a b c d :
  let square x y z w := let q := Quaternion (Vector x y z) w in inner q q in
  square d a b c = square a b c d /\ square b d a c = square a b c d /\
  square a b d c = square a b c d.
Proof.
  unfold inner, dot. cbn [u_of w_of x_of y_of z_of].
  generalize (square_consistent a) (square_consistent b)
    (square_consistent c) (square_consistent d).
  generalize (v_mul a a) (v_mul b b) (v_mul c c) (v_mul d d). clear. intros a b c d A B C D.
  rewrite (add_commutes d a), (add_swaps a d b), (add_swaps b d a), (add_commutes b a) by easy.
  now rewrite (add_swaps _ d c) by auto with consistent.
Qed.

Theorem matrix_to_quaternion_is_right F call : computes F (unit_row_results F) call ->
  returns F (matrix_to_quaternion_contract F) (matrix_to_quaternion_model call).
Proof.
  intros Row signs input In. pose proof (fun i => in_format_consistent _ _ (In i)) as Consistent.
  unfold matrix_to_quaternion_model, matrix_to_quaternion_contract, matrix_to_quaternion, entry_at.
  cbn [map seq Nat.add Nat.mul]. destruct forallb eqn:Finite; [| easy].
  unfold largest_row. cbv zeta. rewrite forallb_forall in Finite.
  rewrite largest_is_found by (apply Finite; cbn; auto 10).
  destruct w_is_largest; [| destruct (_ && _); [| destruct v_at_most]];
    rewrite Row by all_in_format; unfold unit_row_results, over_length, v_sub;
    cbv [numbered nth Nat.add].
  - reflexivity.
  - rewrite (proj1 (lengths_agree _ _ _ (_ + _ + _ + _)%value)).
    now rewrite (add_commutes (input 3%nat)), (add_commutes (input 6%nat) (input 2%nat)).
  - rewrite (add_swaps (whole 1) (v_neg _)), (add_swaps _ (v_neg (input 0%nat)))
      by auto with consistent.
    rewrite (proj1 (proj2 (lengths_agree _ _ _ (_ + _ + _ + _)%value))).
    now rewrite (add_commutes (input 7%nat) (input 5%nat)).
  - rewrite (add_swaps _ (v_neg (input 4%nat))), (add_swaps (whole 1) (v_neg _))
      by auto with consistent.
    now rewrite (proj2 (proj2 (lengths_agree _ _ _ (_ + _ + _ + _)%value))).
Qed.
