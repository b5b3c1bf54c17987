(* Normalizing a vector whose components have cancelled, as triangle_normal does. The computed
   length may be far from the exact one, so the ends are compared with the exact direction at the
   computed length. *)
From Coq Require Import Reals ZArith List Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near Expression Range Errors Enclosure.
Open Scope R_scope.

Definition norm (x y z : R) : R := sqrt (x * x + y * y + z * z).

Lemma norm_square x y z : 0 <= norm x y z /\ norm x y z * norm x y z = x * x + y * y + z * z.
Proof. split. apply sqrt_pos. apply sqrt_sqrt. nra. Qed.

Lemma below_norm x y z w : w = x \/ w = y \/ w = z -> Rabs w <= norm x y z.
Proof.
  intros W. rewrite <- sqrt_Rsqr_abs. apply sqrt_le_1_alt. unfold Rsqr.
  destruct W as [-> | [-> | ->]]; nra.
Qed.

Lemma norm_moves x y z X Y Z a b c :
  Rabs (x - X) <= a -> Rabs (y - Y) <= b -> Rabs (z - Z) <= c ->
  norm x y z <= norm X Y Z + (a + b + c).
Proof.
  intros A B C. destruct (norm_square x y z) as [_ n], (norm_square X Y Z) as [P N].
  assert (square : forall w W e, Rabs (w - W) <= e -> W = X \/ W = Y \/ W = Z ->
                   w * w <= W * W + 2 * norm X Y Z * e + e * e).
  { intros w W e E L%below_norm. pose proof (product_between L E).
    pose proof (product_between E E). lra. }
  pose proof (square _ _ _ A ltac:(auto)). pose proof (square _ _ _ B ltac:(auto)).
  pose proof (square _ _ _ C ltac:(auto)). apply Rabs_le_inv in A, B, C.
  assert (0 <= a * b /\ 0 <= a * c /\ 0 <= b * c) by (repeat split; apply Rmult_le_pos; lra).
  apply Rsqr_incr_0_var; unfold Rsqr; lra.
Qed.

Lemma unit_component W L : Rabs W <= L -> Rabs (W / L) <= 1 /\ W / L * L = W.
Proof.
  intros B%Rabs_le_inv. destruct (Req_dec L 0) as [-> | N].
  - replace W with 0 by lra. unfold Rdiv. rewrite Rmult_0_l, Rabs_R0. lra.
  - assert (W / L * L = W) by now field. split; [apply Rabs_le; split; nra | easy].
Qed.

Lemma direction_error k x y z X Y Z s t r w W :
  within k s x X -> within k t y Y -> within k r z Z ->
  In (w, W) ((x, X) :: (y, Y) :: (z, Z) :: nil) ->
  let aim := W / norm X Y Z * norm x y z in
  Rabs (w - aim) <= 2 * (growth k - 1) * (s + t + r) /\ Rabs aim <= growth k * (s + t + r).
Proof.
  intros [Sx Ex] [Sy Ey] [Sz Ez] which aim.
  assert (Rabs (w - W) <= (growth k - 1) * (s + t + r) /\ Rabs W <= norm X Y Z) as [E L].
  { pose proof (Rabs_pos (x - X)). pose proof (Rabs_pos (y - Y)). pose proof (Rabs_pos (z - Z)).
    destruct which as [[= <- <-] | [[= <- <-] | [[= <- <-] | []]]];
      (split; [lra | apply below_norm; auto]). }
  apply unit_component in L as [unit restores].
  pose proof (norm_moves _ _ _ _ _ _ _ _ _ Ex Ey Ez) as longer.
  rewrite Rabs_minus_sym in Ex, Ey, Ez.
  pose proof (norm_moves _ _ _ _ _ _ _ _ _ Ex Ey Ez) as shorter. split.
  - assert (gap : Rabs (norm x y z - norm X Y Z) <= (growth k - 1) * (s + t + r))
      by (apply Rabs_le; lra).
    pose proof (product_between unit gap). apply Rabs_le_inv in E.
    apply Rabs_le. unfold aim. lra.
  - assert (norm X Y Z <= norm 0 0 0 + (s + t + r)) by (apply norm_moves; now rewrite Rminus_0_r).
    assert (norm 0 0 0 = 0) by (pose proof (norm_square 0 0 0); nra).
    rewrite <- Rmult_1_l. apply abs_mul_le. exact unit. rewrite Rabs_pos_eq by apply sqrt_pos. lra.
Qed.

Definition inverse_length (f : bool) (x y z : expr) : expr :=
  Div (Const 1 0) (Sqrt (Add (Add (Mul x x) (Times f y y)) (Times f z z))).

Section Ends.
Variable input : nat -> R.
Hypothesis inputs : binary32_inputs input.
Notation computed := (computed input).
Notation exact := (exact input).

Lemma computed_length_not_zero f x y z :
  let length a b c := Sqrt (Add (Add (Mul a a) (Times f b b)) (Times f c c)) in
  in_range (length (Given x) (Given y) (Given z)) = true -> computed (length x y z) <> 0 ->
  norm (computed x) (computed y) (computed z) <> 0.
Proof.
  intros length C N Z. apply N. change (computed (length (Given x) (Given y) (Given z)) = 0).
  enough (exists n, relative (length (Given x) (Given y) (Given z)) = Some n) as [n K].
  { now apply (near_sign _ _ _ (relative_sound _ inputs _ C _ K)). }
  cbn [length relative never_negative is_input andb both].
  repeat (destruct expr_eq_dec; [|easy]). now eexists.
Qed.

(* enclose(w, magnitude) * inverse_length(x, y, z), where w is one of the three. *)
Lemma span_unit f x y z w magnitude margin i j k s t r :
  let bound := Times f magnitude margin in
  let scale := inverse_length f (Given x) (Given y) (Given z) in
  absolute x = Some (k, s) -> absolute y = Some (k, t) -> absolute z = Some (k, r) ->
  relative bound = Some j -> relative scale = Some i ->
  forallb in_range (x :: y :: z :: scale :: nil) = true ->
  w = x \/ w = y \/ w = z -> norm (computed x) (computed y) (computed z) <> 0 ->
  exact s + exact t + exact r <= exact magnitude -> 0 <= exact margin ->
  (2 * (growth k - 1) + (growth (1 + i + 1) - 1) * growth k) * growth j <= exact margin ->
  ends_span input 0 (Mul (Sub w bound) (inverse_length f x y z))
    (Mul (Add w bound) (inverse_length f x y z))
    (exact w / norm (exact x) (exact y) (exact z)).
Proof.
  intros bound scale X Y Z J I ranges which not_zero M P enough C D.
  cbn [forallb] in ranges. split_checks.
  apply (absolute_sound _ inputs) in X, Y, Z; try assumption.
  destruct (direction_error _ _ _ _ _ _ _ _ _ _ (computed w) (exact w) X Y Z) as [E S].
  { simpl. destruct which as [-> | [-> | ->]]; auto. }
  assert (0 <= exact s + exact t + exact r).
  { destruct X as [?%Rabs_le_inv _], Y as [?%Rabs_le_inv _], Z as [?%Rabs_le_inv _]. lra. }
  set (L := norm (computed x) (computed y) (computed z)) in *.
  assert (N : near i (computed (inverse_length f x y z)) (/ L)).
  { replace (/ L) with (exact scale) by (simpl; unfold L, norm, Rdiv; ring).
    now apply (relative_sound _ inputs scale). }
  replace (exact w / _) with (exact w / norm (exact x) (exact y) (exact z) * L * / L)
    by (rewrite Rmult_assoc, Rinv_r; [ring | exact not_zero]).
  apply (spans_near 0 (1 + i)) with (2 := product_near _ inputs _ _ _ _ C N)
                                    (3 := product_near _ inputs _ _ _ _ D N).
  assert (left_factor : forall a b, in_range (Mul a b) = true -> in_range a = true)
    by (cbn [in_range]; intros; now split_checks).
  apply spans_mul, (span_bounded _ inputs _ _ _ _ _ _ _ _ _ _ J E S); eauto.
Qed.

End Ends.

(* Normalize::estimate adds a tiny constant to the squared length, which a zero vector survives. *)
Lemma zero_vector_stays x y z w tiny : w = x \/ w = y \/ w = z ->
  let square := x * x + y * y + z * z in
  w * (1 / sqrt (if_zero square tiny square)) = w * / sqrt square.
Proof.
  intros W square. unfold if_zero, Rdiv. destruct Req_EM_T as [Z | _]; [|ring].
  replace w with 0. ring. unfold square in Z. destruct W as [-> | [-> | ->]]; nra.
Qed.

Lemma nudged_square_is_positive x y z k :
  let square := x * x + y * y + z * z in 0 < if_zero square (bpow radix2 k) square.
Proof. unfold if_zero. simpl. destruct Req_EM_T. apply bpow_gt_0. nra. Qed.
