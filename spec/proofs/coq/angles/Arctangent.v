(* What the proof of angle needs of real trigonometry. *)
From Coq Require Import Reals Lra Psatz.
From Flocq Require Import Raux.
From Truevec Require Import Near Vectors.
Open Scope R_scope.

Lemma atan_slope a b : exists c,
  Rmin a b <= c <= Rmax a b /\ Rabs (atan b - atan a) * (1 + c ^ 2) = Rabs (b - a).
Proof.
  destruct (MVT_abs atan (fun c => / (1 + c ^ 2)) a b) as (c & -> & inside).
  { intros. apply derivable_pt_lim_atan. }
  exists c. split. exact inside. assert (0 < 1 + c ^ 2) by nra.
  rewrite Rabs_inv, (Rabs_pos_eq (1 + c ^ 2)) by lra. field. lra.
Qed.

Lemma atan_contracts a b : Rabs (atan b - atan a) <= Rabs (b - a).
Proof. destruct (atan_slope a b) as (c & _ & <-). pose proof (Rabs_pos (atan b - atan a)). nra. Qed.

Lemma atan_below t : Rabs (atan t) <= Rabs t.
Proof. pose proof (atan_contracts 0 t) as C. now rewrite atan_0, !Rminus_0_r in C. Qed.

Lemma atan_between t : 0 <= t -> 0 <= atan t <= t /\ t <= atan t * (1 + t ^ 2).
Proof.
  intros P. assert (0 <= atan t).
  { rewrite <- atan_0. destruct P as [P | <-]; [now apply Rlt_le, atan_increasing | lra]. }
  destruct (atan_slope 0 t) as (c & inside & E).
  rewrite Rmin_left, Rmax_right in inside by lra.
  rewrite atan_0, !Rminus_0_r, !Rabs_pos_eq in E by lra.
  assert (0 <= c ^ 2 <= t ^ 2) by nra. repeat split; nra.
Qed.

(* The point (x, y) is not the origin, and has the angle theta. *)
Definition polar (theta x y : R) : Prop :=
  exists r, 0 < r /\ x = r * cos theta /\ y = r * sin theta.

Lemma polar_atan x y : 0 < x -> polar (atan (y / x)) x y.
Proof.
  intros P. assert (0 < sqrt (1 + (y / x)²)) by (apply sqrt_lt_R0; unfold Rsqr; nra).
  exists (x * sqrt (1 + (y / x)²)). rewrite cos_atan, sin_atan. repeat split; [nra | field; lra ..].
Qed.

Lemma polar_quarter_turn theta x y : polar theta y (- x) -> polar (PI / 2 + theta) x y.
Proof.
  intros (r & P & C & S). exists r. rewrite cos_plus, sin_plus, cos_PI2, sin_PI2. repeat split; lra.
Qed.

Lemma polar_eighth_turn theta x y : polar theta (y + x) (y - x) -> polar (PI / 4 + theta) x y.
Proof.
  intros (r & P & C & S). assert (0 < sqrt 2) by (apply sqrt_lt_R0; lra).
  exists (r * sqrt 2 / 2). rewrite cos_plus, sin_plus, cos_PI4, sin_PI4.
  repeat split; [nra | field_simplify; lra ..].
Qed.

Lemma polar_mirror theta x y : polar theta (- x) y -> polar (PI - theta) x y.
Proof.
  intros (r & P & C & S). exists r. rewrite cos_minus, sin_minus, cos_PI, sin_PI. repeat split; lra.
Qed.

(* Two points less than a right angle apart differ in angle by at most the tangent. *)
Lemma angle_gap theta phi X Y x y bound :
  polar theta X Y -> polar phi x y -> 0 <= theta <= PI -> 0 <= phi <= PI ->
  0 < x * X + y * Y -> Rabs (y * X - x * Y) <= bound * (x * X + y * Y) ->
  Rabs (phi - theta) <= bound.
Proof.
  intros (s & S & -> & ->) (r & P & -> & ->) T F. assert (rs : 0 < r * s) by nra.
  replace (_ * (s * cos theta) + _) with (r * s * cos (phi - theta)) by (rewrite cos_minus; ring).
  replace (_ * (s * cos theta) - _) with (r * s * sin (phi - theta)) by (rewrite sin_minus; ring).
  assert (D : - PI <= phi - theta <= PI) by lra. revert D. generalize (phi - theta) (r * s) rs.
  clear. intros d q Q D acute B%Rabs_le_inv. assert (C : 0 < cos d) by nra.
  assert (- (PI / 2) < d < PI / 2).
  { split; apply Rnot_le_lt; intros far; [rewrite <- cos_neg in C|];
      apply (Rlt_not_le _ _ C), cos_le_0; lra. }
  rewrite <- (atan_tan d) by easy. apply (Rle_trans _ _ _ (atan_below _)).
  replace (sin d) with (tan d * cos d) in B by (unfold tan; field; lra). apply Rabs_le. split; nra.
Qed.

(* The errors of |a x b| and a . b move the angle by a part of its sine, and so of itself. *)
Lemma angle_conditioning theta phi r x y :
  0 < r -> 0 <= theta <= PI -> 0 <= phi <= PI -> polar phi x y ->
  Rabs (x - r * cos theta) <= 2.1 * u * r ->
  Rabs (y - r * sin theta) <= 4.1 * u * (r * sin theta) ->
  Rabs (phi - theta) <= 6.3 * u * theta.
Proof.
  intros P T F point Ex Ey.
  assert (S : 0 <= sin theta <= theta).
  { split. now apply sin_ge_0.
    destruct T as [[T | <-] _]; [now apply Rlt_le, sin_lt_x | now rewrite sin_0; right]. }
  pose proof (SIN_bound theta). pose proof (COS_bound theta).
  assert (Bx : Rabs (r * cos theta) <= r) by (apply Rabs_le; nra).
  assert (By : Rabs (r * sin theta) <= r * sin theta) by (apply Rabs_le; nra).
  assert (circle : r * r * ((sin theta)² + (cos theta)²) = r * r) by (rewrite sin2_cos2; ring).
  assert (0 < r * r) by nra. assert (0 <= r * r * (cos theta)²) by (unfold Rsqr; nra).
  unfold Rsqr in *.
  pose proof (product_between Ex Bx). pose proof (product_between Ey By).
  pose proof (product_between Ex By). pose proof (product_between Ey Bx).
  assert (along : 0.99 * (r * r) <= x * (r * cos theta) + y * (r * sin theta))
    by (unfold u in *; lra).
  apply (angle_gap _ _ (r * cos theta) (r * sin theta) x y); auto; [now exists r | lra |].
  apply Rle_trans with (6.2 * u * sin theta * (r * r)). { apply Rabs_le. lra. }
  revert along. generalize (x * (r * cos theta) + y * (r * sin theta)). intros inner ?. unfold u.
  assert (sin theta * (r * r) <= theta * (r * r)) by (apply Rmult_le_compat_r; lra).
  assert (theta * (0.99 * (r * r)) <= theta * inner) by (apply Rmult_le_compat_l; lra).
  assert (0 <= theta * (r * r)) by (apply Rmult_le_pos; lra). lra.
Qed.

Lemma length_square v : 0 <= length v /\ length v * length v = dot v v.
Proof. split. apply sqrt_pos. apply sqrt_sqrt. unfold dot. nra. Qed.

Lemma lagrange a b :
  (length a * length b) ^ 2 = dot a b ^ 2 + length (cross a b) ^ 2.
Proof.
  simpl pow. rewrite !Rmult_1_r, (proj2 (length_square _)).
  transitivity (length a * length a * (length b * length b)). ring.
  rewrite !(proj2 (length_square _)). unfold dot. simpl. ring.
Qed.

Lemma dot_below_lengths a b : Rabs (dot a b) <= length a * length b.
Proof.
  pose proof (lagrange a b). destruct (length_square a) as [? _], (length_square b) as [? _].
  rewrite <- (Rabs_pos_eq (length a * length b)) by nra. apply Rsqr_le_abs_0. unfold Rsqr. nra.
Qed.

Lemma products_below_lengths a b :
  Rabs (x_of a * x_of b) + Rabs (y_of a * y_of b) + Rabs (z_of a * z_of b) <= length a * length b.
Proof.
  set (sizes v := Vector (Rabs (x_of v)) (Rabs (y_of v)) (Rabs (z_of v))).
  assert (same : forall v, length (sizes v) = length v).
  { intros v. unfold length, dot. simpl. rewrite <- !Rabs_mult, !Rabs_pos_eq by nra. easy. }
  rewrite <- (same a), <- (same b), !Rabs_mult.
  exact (Rle_trans _ _ _ (Rle_abs _) (dot_below_lengths (sizes a) (sizes b))).
Qed.

Lemma angle_of_products a b : nonzero a -> nonzero b ->
  let r := length a * length b in
  0 < r /\ dot a b = r * cos (angle a b) /\ length (cross a b) = r * sin (angle a b).
Proof.
  intros A%sqrt_lt_R0 B%sqrt_lt_R0 r. assert (P : 0 < r) by now apply Rmult_lt_0_compat.
  pose proof (Rabs_le_inv _ _ (dot_below_lengths a b)) as D. pose proof (lagrange a b) as L.
  fold r in D, L. assert (C : dot a b = r * cos_angle a b)
    by (unfold cos_angle; fold r; field; lra).
  assert (-1 <= cos_angle a b <= 1) by (split; nra).
  unfold angle. rewrite cos_acos, sin_acos by easy. repeat split; auto.
  rewrite <- (sqrt_square r), <- sqrt_mult_alt by nra.
  rewrite <- (sqrt_square (length _)) by apply sqrt_pos. f_equal. rewrite C in L. unfold Rsqr. lra.
Qed.
