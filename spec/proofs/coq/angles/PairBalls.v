(* The steps of src/stages/tuned/pair_balls.inl, and any formula that is made of them. *)
From Coq Require Import Reals ZArith Lra Lia Psatz List Bool.
From Flocq Require Import Core.
From Truevec Require Import Near BitRanges Expression PairErrors PairTerms PairRanges Pairs.
From Truevec Require Import PairEnclosure DoubleArcsine DoubleAngle.
Open Scope R_scope.

Record ball := Ball { head : expr; tail : expr; radius : expr }.

Definition exactly (e : expr) : ball := Ball e Zero Zero.
Definition size (a : ball) : expr := Add (Add (Abs (head a)) (Abs (tail a))) (radius a).
Definition ends (a : ball) : expr * expr := ends_of (head a) (tail a) (radius a).

Definition step (a b : ball) (high low handed_on rounded : expr) : ball :=
  Ball (OnlyIfLess (Add (size a) (size b)) (Const 1 400) high) low
       (Add (Mul (Add handed_on (Mul rounded (Const 1 (-50)))) (Const 1099511627777 (-40)))
            (Const 1 (-900))).

Definition opposite (a : ball) : ball := Ball (Neg (head a)) (Neg (tail a)) (radius a).

Definition plus (a b : ball) : ball :=
  let (residual, lows) := (residual_of_sum (head a) (head b), Add (tail a) (tail b)) in
  step a b (Add (head a) (head b)) (Add residual lows) (Add (radius a) (radius b))
       (Add (Abs residual) (Abs lows)).

Definition times (a b : ball) : ball :=
  let high := Mul (head a) (head b) in
  let (one, other) := (Mul (head a) (tail b), Mul (tail a) (Add (head b) (tail b))) in
  step a b high (Add (residual_of_product false (head a) (head b)) (Add one other))
       (Add (Mul (size a) (radius b)) (Mul (size b) (radius a)))
       (Add (Add (Abs one) (Abs other)) (Mul (Abs high) (Const 1 (-53)))).

Definition gap (e : expr) : expr := Add (Mul (Abs e) (Const 1 (-51))) (Const 1 (-900)).
Definition moved_apart '((lower, upper) : expr * expr) : expr * expr :=
  (Sub lower (gap lower), Add upper (gap upper)).

(* A trace of code that runs on balls: its value in real numbers, and the ball that it computes. *)
Fixpoint exact (values : nat -> R) (e : expr) : R :=
  match e with
  | Input i => values i
  | Const m k => IZR m * pow2 k
  | Add a b => exact values a + exact values b
  | Sub a b => exact values a - exact values b
  | Mul a b => exact values a * exact values b
  | Neg a => - exact values a
  | _ => 0
  end.

Fixpoint in_balls (balls : nat -> ball) (e : expr) : ball :=
  match e with
  | Input i => balls i
  | Add a b => plus (in_balls balls a) (in_balls balls b)
  | Sub a b => plus (in_balls balls a) (opposite (in_balls balls b))
  | Mul a b => times (in_balls balls a) (in_balls balls b)
  | Neg a => opposite (in_balls balls a)
  | _ => exactly e
  end.

Fixpoint runs_on_balls (e : expr) : bool :=
  match e with
  | Input _ => true
  | Add a b | Sub a b | Mul a b => runs_on_balls a && runs_on_balls b
  | Neg a => runs_on_balls a
  | _ => is_number 930 e
  end.

Lemma least_bound_is_large : 0 < tiny /\ 1000 * tiny <= pow2 (-1020) /\
  1000 * pow2 (-1020) <= pow2 (-900) /\ u * u * pow2 (-965) = 16 * tiny.
Proof.
  pose proof (bpow_gt_0 radix2 (-1022)). unfold tiny.
  rewrite (bpow_plus radix2 2 (-1022) : pow2 (-1020) = _),
    (bpow_plus radix2 122 (-1022) : pow2 (-900) = _),
    (bpow_plus radix2 57 (-1022) : pow2 (-965) = _).
  set (least := pow2 (-1022)) in *. clearbody least. simpl bpow. linear.
Qed.

Lemma rnd_by_result x : within (x - rnd x) (11 / 10 * u * Rabs (rnd x) + 2 * tiny).
Proof.
  pose proof (rnd_or_underflow _ _ (within_abs x)). pose proof tiny_is_tiny. split_Rabs; linear.
Qed.

Lemma rnd_not_negative x : 0 <= x -> 0 <= rnd x.
Proof. intros. rewrite <- rnd_0. now apply rnd_monotonic. Qed.

Lemma rnd_falls_short x : 0 <= x -> 0 <= rnd x /\ x <= (1 + 11 / 10 * u) * rnd x + 2 * tiny.
Proof.
  intros X%rnd_not_negative. pose proof (rnd_by_result x) as E. rewrite Rabs_pos_eq in E; linear.
Qed.

Lemma sum_falls_short x y : is_double x -> is_double y -> 0 <= x + y ->
  0 <= rnd (x + y) /\ x + y <= (1 + u) * rnd (x + y).
Proof.
  intros X Y S%rnd_not_negative. pose proof (sum_error x y X Y) as E.
  rewrite Rabs_pos_eq in E; linear.
Qed.

(* Each names the rounding of x, and keeps only a bound on its error. *)
Ltac upwards x name :=
  pose proof (rnd_falls_short x ltac:(first [assumption | linear]));
  set (name := rnd x) in *; clearbody name.
Ltac measured x name :=
  pose proof (rnd_by_result x); set (name := rnd x) in *; clearbody name;
  pose proof (within_abs name).

Section Balls.
Variable input : nat -> R.
Notation value := (computed input).
Notation below := (below input).

Definition stored (k : Z) (e : expr) : Prop := below k e /\ is_double (value e).

Definition surrounds (k : Z) (a : ball) (X : R) : Prop :=
  stored k (head a) /\ stored k (tail a) /\ stored k (radius a) /\
  within (value (head a) + value (tail a) - X) (value (radius a)).

(* What a step needs of an operand, and what it gives. *)
Definition holds (a : ball) (X : R) : Prop := given_up input (head a) \/ surrounds 930 a X.
Definition holds_with_ends (a : ball) (X : R) : Prop :=
  given_up input (head a) \/
  pair_encloses input (head a) (tail a) (radius a) X /\ pow2 (-1020) <= value (radius a).

Lemma pair_holds h l b X : given_up input h \/ pair_encloses input h l b X -> holds (Ball h l b) X.
Proof.
  intros [| (Parts & Near & _)]; [now left | right].
  do 3 (split; [apply Parts; cbn; auto |]). exact Near.
Qed.

Lemma without_ends a X : holds_with_ends a X -> holds a X.
Proof. destruct a. intros A. apply pair_holds. destruct A as [| []]; auto. Qed.

Lemma ends_are_right a X : holds_with_ends a X -> rounds_or_gives_up input (ends a) X.
Proof. intros [| []]; [now left; left | right; now apply ends_of_enclose]. Qed.

Lemma number_is_stored e : is_number 930 e = true -> stored 930 e.
Proof.
  intros (Value & Double & Below)%is_number_sound. split; [now apply Below |].
  rewrite Value. apply (Double 0%nat).
Qed.

Lemma exactly_holds e : stored 930 e -> holds (exactly e) (value e).
Proof.
  intros E. right. split; [easy |]. do 2 (split; [now apply number_is_stored |]). cbn. linear.
Qed.

Lemma opposite_holds a X : holds a X -> holds (opposite a) (- X).
Proof.
  intros [| ([] & [] & ? & ?)]; [now left | right].
  do 2 (split; [split; [now apply below_neg | now apply generic_format_opp] |]).
  split; [easy | cbn; linear].
Qed.

Definition size_covers (k : Z) (a : ball) : Prop := stored k (size a) /\ 0 <= value (size a) /\
  Rabs (value (head a)) + Rabs (value (tail a)) + value (radius a) <= (1 + 3 * u) * value (size a).

Lemma size_is_right a X : surrounds 930 a X -> size_covers 940 a.
Proof.
  intros ([? H] & [? L] & [? B] & ?). unfold size_covers, size.
  split; [split; [stays_below | apply rnd_is_double] |]. cbn [computed].
  pose proof (Rabs_pos (value (head a))). pose proof (Rabs_pos (value (tail a))).
  destruct (sum_falls_short _ _ (generic_format_abs _ _ _ H) (generic_format_abs _ _ _ L)); [lra |].
  destruct (sum_falls_short _ _ (rnd_is_double (Rabs (value (head a)) + Rabs (value (tail a)))) B);
    linear.
Qed.

Lemma small_operand a X : surrounds 930 a X -> value (size a) <= 2 * pow2 400 ->
  surrounds 402 a X /\ size_covers 402 a.
Proof.
  intros A Small. destruct (size_is_right a X A) as ([[? _] ?] & ? & ?).
  destruct A as ([[? _] ?] & [[? _] ?] & [[? _] ?] & ?).
  pose proof (Rabs_pos (value (head a))). pose proof (Rabs_pos (value (tail a))).
  assert (pow2 402 = 4 * pow2 400) by exact (bpow_plus radix2 2 400).
  unfold surrounds, size_covers, stored, PairTerms.below.
  rewrite (Rabs_pos_eq (value (radius a))), (Rabs_pos_eq (value (size a))) by linear.
  repeat lazymatch goal with |- _ /\ _ => split end; try assumption; linear.
Qed.

Definition is_covered (high low handed_on rounded W : R) : Prop :=
  0 <= handed_on /\ 0 <= rounded /\ within low (2 * rounded + 100 * tiny) /\
  within (high + low - W) ((1 + 8 * u) * handed_on + 5 * u * rounded + 100 * tiny).

Lemma step_holds a b X Y high low handed_on rounded W : holds a X -> holds b Y ->
  (given_up input (head a) \/ given_up input (head b) -> given_up input high) ->
  is_double (value high) -> is_double (value low) ->
  (surrounds 402 a X /\ size_covers 402 a -> surrounds 402 b Y /\ size_covers 402 b ->
   (below 900 high /\ below 900 low /\ below 900 handed_on /\ below 900 rounded) /\
   is_covered (value high) (value low) (value handed_on) (value rounded) W) ->
  holds_with_ends (step a b high low handed_on rounded) W.
Proof.
  intros [| A] [| B] Lost High Low Step; try (left; left; now auto).
  destruct (size_is_right _ _ A) as ([? SA] & ? & _), (size_is_right _ _ B) as ([? SB] & ? & _).
  assert (Sizes : below 950 (Add (size a) (size b))) by stays_below.
  assert (Largest : below 400 (Const 1 400)) by now apply below_constant.
  destruct (Rle_or_lt (value (Const 1 400)) (value (Add (size a) (size b)))) as [| Less].
  { left. right. now destruct Sizes, Largest. }
  assert (value (size a) + value (size b) <= 2 * pow2 400).
  { destruct (sum_falls_short _ _ SA SB); [lra |]. cbn [computed] in Less. linear. }
  destruct Step as ((BH & BL & ? & ?) & Covered); try (apply small_operand; [easy | lra]).
  assert (below 0 (Const 1 (-50))) by now apply below_constant.
  assert (below 1 (Const 1099511627777 (-40))) by now apply below_constant.
  assert (below 0 (Const 1 (-900))) by now apply below_constant.
  assert (below 910 (Add handed_on (Mul rounded (Const 1 (-50))))) by stays_below.
  right. unfold pair_encloses. cbn [step head tail radius]. rewrite and_assoc. split.
  - intros e [<- | [<- | [<- | []]]]; (split; [| assumption || apply rnd_is_double]);
      [| stays_below ..].
    assert (Top : below 930 high) by stays_below. destruct Top, Sizes, Largest.
    split; [split; [now apply (at_most_top 930) |] |]; easy.
  - cbn [computed]. revert Covered.
    generalize (value high) (value low) (value handed_on) (value rounded).
    clear. intros h l carried lost (? & ? & ? & ?). pose proof least_bound_is_large.
    set (least := pow2 (-900)) in *. set (floor := pow2 (-1020)) in *. clearbody least floor.
    replace (1 * pow2 (-50)) with (8 * u) by (simpl bpow; linear).
    replace (1099511627777 * pow2 (-40)) with (1 + 8192 * u) by (simpl bpow; linear).
    upwards (lost * (8 * u)) own. upwards (carried + own) both.
    upwards (both * (1 + 8192 * u)) wider. upwards (wider + 1 * least) margin.
    rounding_of (margin - l) (margin + 2 * lost + 100 * tiny).
    rounding_of (- margin - l) (margin + 2 * lost + 100 * tiny). linear.
Qed.

Theorem plus_holds a b X Y : holds a X -> holds b Y -> holds_with_ends (plus a b) (X + Y).
Proof.
  intros A B. apply (step_holds _ _ X Y); try apply rnd_is_double; try easy. clear A B.
  intros [([BA HA] & [] & [] & NA) _] [([BB HB] & [] & [] & NB) _]. split.
  - pose proof (sum_residual_below _ _ _ _ BA BB ltac:(easy)). do 3 (split; [stays_below |]).
    stays_below.
  - pose proof (value_of_sum_residual _ _ _ HA HB) as Residual. revert Residual.
    generalize (residual_of_sum (head a) (head b)). intros r Residual. cbn [computed].
    clear - NA NB Residual. pose proof tiny_is_tiny as [? _].
    measured (value (tail a) + value (tail b)) lows. pose proof (within_abs (value r)).
    upwards (value (radius a) + value (radius b)) carried.
    upwards (Rabs (value r) + Rabs lows) lost.
    rounding_of (value r + lows) (Rabs (value r) + Rabs lows). unfold is_covered. linear.
Qed.

Lemma carried_by_product h l r s X k m q t Y : within (h + l - X) r -> within (k + m - Y) q ->
  0 <= s -> Rabs h + Rabs l + r <= (1 + 3 * u) * s ->
  0 <= t -> Rabs k + Rabs m + q <= (1 + 3 * u) * t ->
  let carried := rnd (rnd (s * q) + rnd (t * r)) in
  0 <= carried /\ within ((h + l) * (k + m) - X * Y) ((1 + 8 * u) * carried + 10 * tiny).
Proof.
  intros A B ? ? ? ?. pose proof tiny_is_tiny as [? _].
  assert (SX : within X ((1 + 3 * u) * s)) by (generalize (within_abs h) (within_abs l); linear).
  assert (SY : within (k + m) ((1 + 3 * u) * t))
    by (generalize (within_abs k) (within_abs m); linear).
  pose proof (within_mul SX B). pose proof (within_mul SY A).
  assert (0 <= s * q /\ 0 <= t * r) as [] by (split; apply Rmult_le_pos; linear).
  cbv zeta. upwards (s * q) one. upwards (t * r) other. upwards (one + other) carried. linear.
Qed.

Lemma lost_by_product h l k m residual : is_double k -> is_double m ->
  within (residual - (h * k - rnd (h * k))) (u * u * (Rabs (h * k) + pow2 (-965))) ->
  let (one, other) := (rnd (h * m), rnd (l * rnd (k + m))) in
  let low := rnd (residual + rnd (one + other)) in
  let lost := rnd (rnd (Rabs one + Rabs other) + rnd (Rabs (rnd (h * k)) * u)) in
  0 <= lost /\ within low (2 * lost + 90 * tiny) /\
  within (rnd (h * k) + low - (h + l) * (k + m)) (5 * u * lost + 90 * tiny).
Proof.
  intros K M Residual. destruct least_bound_is_large as (? & _ & _ & ?). cbv zeta.
  pose proof (within_mul (within_abs l) (sum_error k m K M)) as Spread.
  set (w := rnd (k + m)) in *. clearbody w. clear K M.
  replace (Rabs l * (u * Rabs w)) with (u * Rabs (l * w)) in Spread by (rewrite Rabs_mult; ring).
  set (least := pow2 (-965)) in *. clearbody least.
  measured (h * k) leading. measured (h * m) one. measured (l * w) other.
  assert (Rabs (h * k) <= 2 * Rabs leading + 2 * tiny) by (apply Rabs_le; linear).
  assert (Rabs (l * w) <= 11 / 10 * Rabs other + 2 * tiny) by (apply Rabs_le; linear).
  rounding_of (one + other) (Rabs one + Rabs other).
  set (both := rnd (one + other)) in *. clearbody both.
  rounding_of (residual + both) (12 / 10 * (Rabs one + Rabs other + u * Rabs leading) + 30 * tiny).
  set (small := rnd (residual + both)) in *. clearbody small.
  upwards (Rabs one + Rabs other) sizes. upwards (Rabs leading * u) own. upwards (sizes + own) lost.
  linear.
Qed.

Theorem times_holds a b X Y : holds a X -> holds b Y -> holds_with_ends (times a b) (X * Y).
Proof.
  intros A B. apply (step_holds _ _ X Y); try apply rnd_is_double; try easy. clear A B.
  intros (([BA HA] & [? _] & [? _] & NA) & [? _] & PA & SA)
         (([BB HB] & [? LB] & [? _] & NB) & [? _] & PB & SB). split.
  - pose proof (product_residual_below _ false _ _ _ _ BA BB ltac:(easy)).
    assert (below 410 (Add (head b) (tail b))) by stays_below.
    assert (below 810 (Abs (Mul (head a) (head b)))) by stays_below.
    assert (below 0 (Const 1 (-53))) by now apply below_constant.
    do 3 (split; [stays_below |]). stays_below.
  - pose proof (carried_by_product _ _ _ _ _ _ _ _ _ _ NA NB PA SA PB SB) as Carried.
    pose proof (within_abs (value (head a) * value (head b))) as Size.
    pose proof (bpow_gt_0 radix2 (-965)) as Least.
    assert (Residual := product_residual_error input false _ _
      (Rabs (value (head a) * value (head b)) + pow2 (-965)) HA HB
      ltac:(right; clear - Size; linear) ltac:(clear - Size Least; linear)).
    apply (lost_by_product _ (value (tail a)) _ _ _ HB LB) in Residual.
    revert Carried Residual.
    generalize (residual_of_product false (head a) (head b)) (size a) (size b).
    clear. intros r s t. cbn [computed]. replace (1 * pow2 (-53)) with u by (simpl bpow; linear).
    unfold is_covered. pose proof tiny_is_tiny as [? _]. linear.
Qed.

Theorem in_balls_holds balls values e : (forall i, holds (balls i) (values i)) ->
  runs_on_balls e = true -> holds (in_balls balls e) (exact values e).
Proof.
  intros Operands. induction e as [| | | | [] | | | | | | |]; try discriminate;
    cbn [runs_on_balls in_balls exact]; rewrite ?andb_true_iff.
  - auto.
  - intros Number. now apply (exactly_holds (Const _ _)), number_is_stored.
  - intros []. auto using without_ends, plus_holds.
  - intros []. apply without_ends, plus_holds; auto using opposite_holds.
  - intros []. auto using without_ends, times_holds.
  - auto using opposite_holds.
Qed.

Lemma gap_is_wide e : below 1000 e ->
  below 1010 (gap e) /\ 3 * u * Rabs (value e) + 100 * tiny <= value (gap e).
Proof.
  intros E%below_abs. unfold gap. split.
  - assert (below 0 (Const 1 (-51))) by now apply below_constant.
    assert (below 0 (Const 1 (-900))) by now apply below_constant. stays_below.
  - cbn [computed]. pose proof least_bound_is_large. pose proof (Rabs_pos (value e)).
    replace (1 * pow2 (-51)) with (4 * u) by (simpl bpow; linear).
    upwards (Rabs (value e) * (4 * u)) share. upwards (share + 1 * pow2 (-900)) width. linear.
Qed.

(* For floats. No end of an angle or of a unit quaternion comes near 2^1000. *)
Theorem moved_apart_encloses lower upper X : rounds_or_gives_up input (lower, upper) X ->
  Rabs (value lower) <= pow2 1000 -> Rabs (value upper) <= pow2 1000 ->
  encloses_or_gives_up input (moved_apart (lower, upper)) X.
Proof.
  intros [| (FL & FU & Between & _)] SL SU; [now left; left | right].
  assert (L : below 1000 lower) by easy. assert (U : below 1000 upper) by easy.
  destruct (gap_is_wide _ L) as [? WL], (gap_is_wide _ U) as [? WU]. cbn [moved_apart fst snd].
  assert (Finite : forall e, below 1020 e -> finite input e) by now intros ? [].
  do 2 (split; [apply Finite; stays_below |]). left. revert WL WU.
  generalize (gap lower) (gap upper). intros down up. cbn [computed]. clear - Between.
  pose proof tiny_is_tiny as [? _]. pose proof (rnd_by_result X) as Rounding.
  generalize dependent (value lower). generalize dependent (value upper).
  intros hi lo Between WL WU.
  pose proof (within_abs lo). pose proof (within_abs hi).
  rounding_of (lo - value down) (Rabs lo + value down).
  rounding_of (hi + value up) (Rabs hi + value up).
  split; split_Rabs; linear.
Qed.

End Balls.
