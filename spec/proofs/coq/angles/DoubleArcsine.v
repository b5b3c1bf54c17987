(* The arcsine of a small number, by its series in binary64. *)
From Coq Require Import Reals Lra Lia Psatz List.
From Flocq Require Import Core.
Set Warnings "-ambiguous-paths".
From Coquelicot Require Import Coquelicot.
From Truevec Require Import Near BitRanges PairErrors.
Import ListNotations.
Open Scope R_scope.

Definition arcsine_slope (x : R) : R := 1 / sqrt (1 - x * x).

Lemma arcsine_change (g g' : R -> R) size most a b : size < 1 -> within a size -> within b size ->
  (forall x, is_derive g x (g' x)) ->
  (forall x, within x size -> within (arcsine_slope x - g' x) most) ->
  within (asin b - g b - (asin a - g a)) (most * Rabs (b - a)).
Proof.
  intros Small A B Derivative Slope.
  assert (Inside : forall x, Rmin a b <= x <= Rmax a b -> within x size)
    by (intros x; apply Rmin_case; apply Rmax_case; linear).
  destruct (MVT_abs (fun x => asin x - g x) (fun x => arcsine_slope x - g' x) a b)
    as (x & Change & X%Inside%Slope%Rabs_le).
  - intros x X%Inside. apply (derivable_pt_lim_minus asin g); [| now apply is_derive_Reals].
    assert (Open : -1 < x < 1) by linear.
    exact (derive_pt_eq_1 _ _ _ (derivable_pt_asin x Open) (derive_pt_asin x Open)).
  - apply Rabs_le_inv. rewrite Change. apply Rmult_le_compat_r; [apply Rabs_pos | easy].
Qed.

Lemma arcsine_slope_near x : within x (/ 29) ->
  let w := arcsine_slope x in 1 <= w <= 1 + 51 / 100 * (x * x) /\ w * w * (1 - x * x) = 1.
Proof.
  intros X w. assert (Y : 0 <= x * x <= / 800) by (unfold within in X; split; nra).
  assert (Root : 0 < sqrt (1 - x * x)) by (apply sqrt_lt_R0; lra).
  assert (Positive : 0 < w) by (apply Rdiv_lt_0_compat; lra).
  assert (Square : w * w * (1 - x * x) = 1).
  { rewrite <- (sqrt_sqrt (1 - x * x)) by lra. unfold w, arcsine_slope. field. lra. }
  split; [| easy]. revert Y Square. generalize (x * x). clearbody w. clear - Positive.
  intros y Y Square.
  assert (1 <= w * w <= 1 + 101 / 100 * y) by (split; nra). split; nra.
Qed.

Lemma arcsine_is_straight size a b : size <= / 29 -> within a size -> within b size ->
  within (asin b - b - (asin a - a)) (51 / 100 * (size * size) * Rabs (b - a)).
Proof.
  intros Small A B. apply (arcsine_change (fun x => x) (fun _ => 1) size); try easy; [lra | |].
  - intros x. now auto_derive.
  - intros x X. destruct (arcsine_slope_near x) as [? _]; [linear |].
    pose proof (within_mul X X). linear.
Qed.

Definition series_of (coefficients : list R) (y : R) : R :=
  fold_right (fun c rest => rest * y + c) (231 / 13312) coefficients.
Definition arcsine_series := series_of [1 / 6; 3 / 40; 5 / 112; 35 / 1152; 63 / 2816].

Lemma arcsine_truncation t : within t (/ 29) ->
  within (asin t - t - t * (t * t) * arcsine_series (t * t)) (u / 32 * (Rabs t * (t * t))).
Proof.
  intros T.
  pose (D y := 1 + y / 2 + 3 / 8 * y ^ 2 + 5 / 16 * y ^ 3 + 35 / 128 * y ^ 4 + 63 / 256 * y ^ 5 +
               231 / 1024 * y ^ 6).
  assert (Size : Rabs t <= / 29) by now apply Rabs_le.
  assert (Change := arcsine_change (fun x => x + x * (x * x) * arcsine_series (x * x))
    (fun x => D (x * x)) (Rabs t) (u / 32 * (t * t)) 0 t ltac:(lra)
    ltac:(pose proof (Rabs_pos t); linear) (within_abs t)).
  rewrite asin_0, Rminus_0_r in Change. lapply Change; [clear Change; intros Change |].
  - lapply Change; [linear | clear Change]. intros x X.
    destruct (arcsine_slope_near x) as [W Square]; [linear |].
    assert (Y : 0 <= x * x <= t * t /\ t * t <= / 841).
    { clear - X Size. unfold within in X. split_Rabs; repeat split; nra. }
    revert Y W Square. generalize (arcsine_slope x) (x * x) (t * t). clear.
    intros w y top Y W Square.
    assert (Powers : forall n, 0 <= y ^ n * y <= (/ 841) ^ n * top).
    { intros n. pose proof (pow_le y n). split; [nra |].
      apply Rmult_le_compat; try apply pow_incr; lra. }
    assert (Gap : within (1 - D y * D y * (1 - y)) (u / 32 * top)).
    { generalize (Powers 6%nat) (Powers 7%nat) (Powers 8%nat) (Powers 9%nat) (Powers 10%nat)
        (Powers 11%nat) (Powers 12%nat). clear - Y. unfold D. cbn [pow]. linear. }
    assert (Least : 1 <= D y).
    { generalize (Powers 1%nat) (Powers 2%nat) (Powers 3%nat) (Powers 4%nat) (Powers 5%nat).
      clear - Y. unfold D. cbn [pow]. lra. }
    revert Gap Least. generalize (D y). clear Powers D. intros d Gap Least.
    assert (Factor : within (w * w / (w + d)) 1).
    { split; [apply Rle_div_r | apply Rle_div_l]; clear Gap Square; nra. }
    replace (w - d) with ((1 - d * d * (1 - y)) * (w * w / (w + d))).
    + rewrite <- Rmult_1_r. now apply within_mul.
    + replace (w - d) with ((w * w - d * d * (w * w * (1 - y))) / (w + d)); [| rewrite Square];
        field; lra.
  - intros x. unfold D, arcsine_series. cbn [series_of fold_right]. auto_derive; [easy | field].
Qed.

(* What a rounding can lose to underflow. *)
Definition tiny : R := u * pow2 (-1022).

Lemma tiny_is_tiny : 0 < tiny <= u * u * u.
Proof.
  pose proof (bpow_gt_0 radix2 (-1022)).
  pose proof (bpow_le radix2 (-1022) (-106) ltac:(easy)) as Small.
  unfold tiny. set (least := pow2 (-1022)) in *. simpl bpow in Small. linear.
Qed.

Lemma rnd_or_underflow bound x : within x bound -> within (rnd x - x) (u * bound + tiny).
Proof.
  intros X. pose proof (bpow_gt_0 radix2 (-1022)). unfold tiny. rewrite <- Rmult_plus_distr_l.
  apply Rabs_le_inv, rnd_error; [| apply Rabs_le]; linear.
Qed.

Ltac rounding_of x bound := pose proof (rnd_or_underflow bound x ltac:(linear)).

Definition follows_series (computed exact : R) : Prop :=
  within (computed - exact) (u / 3) /\ within exact (17 / 100).

Lemma horner_step y rest exact c coefficient : 0 <= y <= / 800 -> follows_series rest exact ->
  within (c - coefficient) (u / 10) -> within coefficient (1 / 6) ->
  follows_series (rnd (rnd (rest * rnd y) + c)) (exact * y + coefficient).
Proof.
  intros Y [Error Size] C Coefficient. pose proof tiny_is_tiny.
  assert (Square : within (rnd y - y) (u / 700)) by (rounding_of y (/ 800); linear).
  assert (Small : within y (/ 800)) by linear.
  pose proof (within_mul Error Square). pose proof (within_mul Error Small).
  pose proof (within_mul Size Square). pose proof (within_mul Size Small).
  rounding_of (rest * rnd y) (/ 800). rounding_of (rnd (rest * rnd y) + c) (17 / 100).
  split; linear.
Qed.

(* `rest` stands for asin t - t. The cube is of the size of t. *)
Lemma rest_error t series : within t (/ 29) -> follows_series series (arcsine_series (t * t)) ->
  1 / 6 <= arcsine_series (t * t) ->
  let rest := rnd (rnd (t * rnd (t * t)) * series) in let cube := Rabs t * (t * t) in
  within (rest - (asin t - t)) (9 / 10 * u * cube + 2 * tiny) /\
  1666 / 10000 * cube - 2 * tiny <= Rabs rest <= 171 / 1000 * cube + 2 * tiny.
Proof.
  intros T [Error Size] Least rest cube. pose proof tiny_is_tiny as Tiny.
  pose proof (arcsine_truncation t T) as Truncation. fold cube in Truncation.
  pose proof (Rle_0_sqr t) as Y. unfold Rsqr in Y.
  assert (Cube : Rabs (t * (t * t)) = cube) by now rewrite Rabs_mult, (Rabs_pos_eq (t * t)).
  pose proof (within_abs (t * (t * t))) as C. rewrite Cube in C.
  assert (Square : within (t * rnd (t * t) - t * (t * t)) (u * cube + tiny)).
  { pose proof (within_mul (within_abs t) (rnd_or_underflow (t * t) (t * t) ltac:(linear))).
    assert (Rabs t * tiny <= 1 * tiny) by (apply Rmult_le_compat_r; [| apply Rabs_le]; linear).
    unfold cube. linear. }
  clearbody cube. set (P := arcsine_series _) in *. set (x := t * (t * t)) in *.
  assert (Main : 1 / 6 * cube <= Rabs (x * P) <= 17 / 100 * cube).
  { rewrite Rabs_mult, Cube, Rabs_pos_eq by lra. clear - C Size Least. unfold within in *.
    split; nra. }
  set (z := t * rnd (t * t)) in *. clearbody P x z. clear Y T Cube.
  assert (Z : within (rnd z - x) (201 / 100 * u * cube + 3 * tiny))
    by (rounding_of z ((1 + u) * cube + tiny); linear).
  assert (Series : within series (1701 / 10000)) by linear.
  pose proof (within_mul Z Series). pose proof (within_mul C Error). pose proof (within_mul C Size).
  assert (Rest : within (rest - x * P) (86 / 100 * u * cube + 2 * tiny))
    by (rounding_of (rnd z * series) (171 / 1000 * cube + tiny); unfold rest; linear).
  clearbody rest. split; [clear - Rest Truncation C | clear - Rest Main; split_Rabs]; linear.
Qed.

(* Of the four small terms, r is the residual of the sum `high`, and t_low that of t. *)
Lemma turned_forward_error start offset turn t t_low b sine high rest :
  (start = 0 \/ / 16 <= start) -> within offset (2 * u * start) ->
  within (turn - (start + offset)) (4 * u * u * start) ->
  within t_low (u * Rabs t) -> within (t + t_low - sine) b -> 100 * tiny <= b ->
  Rabs t + b <= 17 / 512 -> within (start + t - high) (u * Rabs high) ->
  (let cube := Rabs t * (t * t) in within (rest - (asin t - t)) (9 / 10 * u * cube + 2 * tiny) /\
   1666 / 10000 * cube - 2 * tiny <= Rabs rest <= 171 / 1000 * cube + 2 * tiny) ->
  let low := rnd (rnd (rnd (start + t - high + offset) + t_low) + rest) in
  let bound := rnd (rnd (b + b) + rnd (rnd (Rabs rest * (12 * u)) + rnd (Rabs high * (64 * u *
    u)))) in
  within (high + low - (turn + asin sine)) bound /\
  high - rnd (bound - low) <= turn + asin sine <= high - rnd (- bound - low).
Proof.
  intros Start Offset Turn Low Sine Floor Guard High [Rest Size] low bound.
  pose proof tiny_is_tiny as [Tiny _]. pose proof (within_abs t) as T.
  set (cube := Rabs t * (t * t)) in *.
  assert (Cube : 0 <= cube) by (apply Rmult_le_pos; [apply Rabs_pos | apply Rle_0_sqr]).
  assert (Far : within (asin sine - asin (t + t_low)) (11 / 10 * b)).
  { pose proof (arcsine_is_straight (/ 29)
        (t + t_low) sine (Rle_refl _) ltac:(linear) ltac:(linear)).
    assert (Rabs (sine - (t + t_low)) <= b) by (apply Rabs_le; linear). linear. }
  assert (Close : within (asin (t + t_low) - t_low - asin t) (52 / 100 * u * cube)).
  { pose proof (arcsine_is_straight ((1 + u) * Rabs t) t (t + t_low)
      ltac:(linear) ltac:(linear) ltac:(linear)) as Straight.
    assert (Step : Rabs (t + t_low - t) <= u * Rabs t) by (apply Rabs_le; linear).
    apply (Rmult_le_compat_l _ _ _ (Rle_0_sqr (Rabs t))) in Step. unfold cube in *.
    replace (t * t) with (Rabs t * Rabs t) in * by (clear; split_Rabs; ring).
    unfold Rsqr in Step. clear - Straight Step Cube. linear. }
  assert (Scale : 0 <= start <= 22 / 10 * Rabs high /\ Rabs t <= 12 / 10 * Rabs high).
  { clear - Start Guard Floor Tiny High. split_Rabs; linear. }
  clear Start Guard Sine T. pose proof (within_abs rest) as R. pose proof (Rabs_pos high).
  clearbody cube. set (h := Rabs high) in *. set (r := Rabs rest) in *. clearbody h r.
  assert (Small : within (rnd (rnd (start + t - high + offset) + t_low) -
                          (start + t - high + offset + t_low)) (13 * u * u * h + 3 * tiny)).
  { clear - Offset Low High Scale Tiny. rounding_of (start + t - high + offset) (6 * u * h).
    rounding_of (rnd (start + t - high + offset) + t_low) (7 * u * h + tiny). linear. }
  set (small := rnd (rnd (start + t - high + offset) + t_low)) in *. clearbody small.
  rounding_of (small + rest) (7 * u * h + r + 3 * tiny). fold low in H0. clearbody low.
  set (least := 11 / 10 * b + 1142 / 100 * u * r + 40 * u * u * h + 20 * tiny).
  assert (Error : within (high + low - (turn + asin sine))
      (least - u * r - 9 * u * u * h - 5 * tiny))
    by (unfold least; linear).
  assert (Extent : within low (8 * u * h + (1 + u) * r + 5 * tiny)) by linear.
  assert (Bound : (1 + 3 * u) * least <= bound).
  { assert (0 <= r) by linear. clear - Floor Tiny H H1. unfold bound, least.
    rounding_of (b + b) (b + b). rounding_of (r * (12 * u)) (r * (12 * u)).
    rounding_of (h * (64 * u * u)) (h * (64 * u * u)).
    rounding_of (rnd (r * (12 * u)) + rnd (h * (64 * u * u))) (b + 13 * u * r + 65 * u * u * h).
    rounding_of (rnd (b + b) + rnd (rnd (r * (12 * u)) + rnd (h * (64 * u * u))))
                (4 * b + 14 * u * r + 66 * u * u * h). linear. }
  assert (0 <= r) by linear. clearbody bound least. clear - Error Extent Bound Tiny H H1.
  rounding_of (bound - low) (bound + 8 * u * h + (1 + u) * r + 5 * tiny).
  rounding_of (- bound - low) (bound + 8 * u * h + (1 + u) * r + 5 * tiny). linear.
Qed.
