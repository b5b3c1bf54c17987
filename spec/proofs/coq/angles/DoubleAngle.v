(* The estimate of `angle` for doubles, in src/stages/tuned/angle.hpp and arcsine.inl. *)
From Coq Require Import Reals ZArith Lra Lia Psatz List Bool.
From Flocq Require Import Core.
From Truevec Require Import Near BitRanges Formula Expression.
From Truevec Require Import PairErrors PairTerms PairRanges Pairs PairSteps PairEnclosure.
From Truevec Require Import DoubleArcsine DoubleTurns.
Import ListNotations.
Open Scope R_scope.

Definition series_term (square : expr) : expr :=
  fold_right (fun c rest => Add (Mul rest square) c) (Const 5001593816935503 (-58))
    [Const 6004799503160661 (-55); Const 5404319552844595 (-56); Const 6433713753386423 (-57);
     Const 8756999275442631 (-58); Const 6448335830098665 (-58)].

Definition turned_forward (start offset h l b : expr) : expr * expr :=
  let t := Add h l in
  let rest := Mul (Mul t (Mul t t)) (series_term (Mul t t)) in
  ends_of (OnlyIfLess (Add (Abs t) b) (Const 17 (-9)) (Add start t))
          (Add (Add (Add (residual_of_sum start t) offset) (residual_of_sum h l)) rest)
          (Add (Add b b) (Add (Mul (Abs rest) (Const 3 (-51)))
                              (Mul (Abs (Add start t)) (Const 1 (-100))))).

Lemma series_term_error input t : let y := computed input t * computed input t in y <= / 800 ->
  follows_series (computed input (series_term (Mul t t))) (arcsine_series y) /\
  1 / 6 <= arcsine_series y.
Proof.
  intros y Small. assert (Y : 0 <= y <= / 800) by (split; [apply Rle_0_sqr | easy]).
  unfold arcsine_series. cbn [series_term series_of fold_right computed]. fold y. clearbody y.
  split.
  - do 5 (apply horner_step; [easy | | simpl bpow; linear | linear]). split; simpl bpow; linear.
  - enough (forall rest c, 0 <= rest -> 0 <= c -> c <= rest * y + c) as Step.
    + apply Step; [| lra]. do 4 (eapply Rle_trans; [| apply Step]; try lra).
    + intros. nra.
Qed.

Lemma series_term_below input square : below input 1 square -> below input 30 (series_term square).
Proof.
  intros Square.
  assert (Step : forall k rest m e, below input (k - 4) rest -> (2 <= k <= 100)%Z ->
    (Z.log2_up (Z.abs m) + e <=? 0)%Z = true -> below input k (Add (Mul rest square) (Const m e))).
  { intros. apply below_sum; [stays_below | apply below_constant |]; lia. }
  do 5 (apply Step; [| easy | easy]). now apply below_constant.
Qed.

Lemma turned_forward_encloses input start offset h l b turn sine :
  below input 200 start -> is_double (computed input start) -> below input 200 offset ->
  (computed input start = 0 \/ / 16 <= computed input start) ->
  within (computed input offset) (2 * u * computed input start) ->
  within (turn - (computed input start + computed input offset))
      (4 * u * u * computed input start) ->
  pair_encloses input h l b sine -> pow2 (-1020) <= computed input b ->
  rounds_or_gives_up input (turned_forward start offset h l b) (turn + asin sine).
Proof.
  intros BS DS BO Start Offset Turn (Parts & Sine & _) Floor.
  destruct (Parts h) as [BH DH], (Parts l) as [BL DL], (Parts b) as [BB DB]; cbn [In]; auto.
  clear Parts. unfold turned_forward. pose proof (sum_error _ _ DH DL) as Low.
  pose proof (sum_residual_below _ _ _ _ BH BL ltac:(easy)) as BR.
  pose proof (value_of_sum_residual _ _ _ DH DL) as Residual.
  change (rnd (computed input h + computed input l)) with (computed input (Add h l)) in *.
  assert (BT : below input 935 (Add h l)) by stays_below.
  assert (DT : is_double (computed input (Add h l))) by apply rnd_is_double.
  revert BT DT Low Residual BR. generalize (Add h l) (residual_of_sum h l). intros t t_low; intros.
  assert (Test : below input 940 (Add (Abs t) b)) by stays_below.
  assert (Largest : below input 0 (Const 17 (-9))) by now apply below_constant.
  destruct (Rle_or_lt (computed input (Const 17 (-9))) (computed input (Add (Abs t) b)))
    as [| Less].
  { left. left. right. now destruct Test, Largest. }
  assert (Guard : Rabs (computed input t) + computed input b <= 17 / 512).
  { apply Rnot_lt_le. intros More. apply (Rlt_not_le _ _ Less). cbn [computed].
    rewrite <- (rnd_double (17 * _)); [apply rnd_monotonic; simpl bpow; lra |].
    apply generic_format_FLT. now exists (Float radix2 17 (-9)). }
  pose proof (bpow_gt_0 radix2 (-1020)) as Positive.
  pose proof (within_abs (computed input t)) as T.
  assert (BT' : below input 0 t) by (split; [apply BT | change (pow2 0) with 1; lra]).
  assert (BB' : below input 0 b) by (split; [apply BB | change (pow2 0) with 1; split_Rabs; lra]).
  assert (BR' : below input 0 t_low).
  { split; [apply BR | change (pow2 0) with 1; apply Rabs_le; linear]. }
  assert (Small : within (computed input t) (/ 29)) by linear.
  destruct (series_term_error input t) as [Series Least];
    [pose proof (within_mul Small Small); linear |].
  pose proof (rest_error _ _ Small Series Least) as Rest. clear BT BB BR BH BL Series Least.
  assert (BQ : below input 1 (Mul t t)) by stays_below. pose proof (series_term_below _ _ BQ) as BP.
  revert Rest BP. generalize (series_term (Mul t t)). intros series Rest BP.
  assert (below input 2 (Mul t (Mul t t))) by stays_below.
  assert (below input 40 (Abs (Mul (Mul t (Mul t t)) series))) by stays_below.
  assert (below input 240 (Abs (Add start t))) by stays_below.
  assert (below input 0 (Const 3 (-51))) by now apply below_constant.
  assert (below input 0 (Const 1 (-100))) by now apply below_constant.
  pose proof (sum_residual_below input 200 start t BS ltac:(stays_below) ltac:(easy)).
  right. apply ends_of_enclose. split.
  - intros e [<- | [<- | [<- | []]]]; (split; [| apply rnd_is_double]); [| stays_below ..].
    assert (Sum : below input 930 (Add start t)) by stays_below. destruct Sum, Test, Largest.
    split; [split; [now apply (below_top 930) |] |]; easy.
  - cbn [computed]. rewrite value_of_sum_residual by easy.
    replace (3 * pow2 (-51)) with (12 * u) by (simpl bpow; linear).
    replace (1 * pow2 (-100)) with (64 * u * u) by (simpl bpow; linear).
    apply turned_forward_error; try easy; try now apply sum_error.
    + now rewrite Residual.
    + clear - Sine Residual. linear.
    + pose proof (bpow_lt radix2 (-1022) (-1020) eq_refl) as Least. unfold tiny.
      clear - Least Floor Positive. linear.
Qed.

Lemma turned_forward_gives_up input start offset h l b angle : given_up input h ->
  rounds_or_gives_up input (turned_forward start offset h l b) angle.
Proof. intros Lost. do 3 left. right. now left. Qed.

Definition dot_of (i j : nat) : formula :=
  let term k := Product (Argument (k + i)) (Argument (k + j)) in
  (Sum (Sum (term 0) (term 1)) (term 2))%nat.

Definition across : formula :=
  let part i j := Difference (Product (Argument i) (Argument (3 + j)))
                             (Product (Argument j) (Argument (3 + i))) in
  let square i j := Product (part i j) (part i j) in
  Root (Sum (Sum (square 1 2) (square 2 0)) (square 0 1))%nat.

Notation along := (dot_of 0 3).
Notation lengths := (Product (dot_of 0 0) (dot_of 3 3)).
Definition angle_formula : formula := AngleOf across along.

Definition turned_x : formula := Sum (Product along (Argument 6)) (Product across (Argument 7)).
Definition turned_sine : formula :=
  let (cosine, sine) := (Argument 6, Argument 7) in
  Quotient (Difference (Product across cosine) (Product along sine))
           (Root (Product lengths (Sum (Product cosine cosine) (Product sine sine)))).

Lemma lagrange input : regular input across ->
  meaning input along * meaning input along + meaning input across * meaning input across =
  meaning input lengths.
Proof. intros [_ Positive]. cbn in *. rewrite sqrt_sqrt by lra. ring. Qed.

Theorem angle_is_arccosine_of_cosine input : regular input angle_formula ->
  meaning input angle_formula = acos (meaning input (Quotient along (Root lengths))).
Proof. intros [Across _]. cbn [angle_formula meaning]. now rewrite (lagrange _ Across). Qed.

Record row := { cosine : expr; sine : expr; start : expr; offset : expr }.

(* A constant that is a double, and is zero or between 2^-limit and 2^limit. *)
Definition is_number (limit : Z) (e : expr) : bool :=
  match e with
  | Const m k => (Z.abs m <? 2 ^ 53) && (-1074 <=? k) && (Z.log2_up (Z.abs m) + k <=? limit) &&
                 (- limit <=? k)
  | _ => false
  end%Z.

Definition number (e : expr) : R := computed (fun _ => 0) e.

Lemma is_number_sound limit e : is_number limit e = true ->
  (forall input, computed input e = number e) /\ binary64_inputs limit (fun _ => number e) /\
  ((limit <= 1023)%Z -> forall input, below input limit e).
Proof.
  destruct e as [| m k | | | | | | | | | |]; try easy. cbn [is_number]. rewrite !andb_true_iff.
  intros (((?%Z.ltb_lt & ?%Z.leb_le) & ?%Z.leb_le) & ?%Z.leb_le).
  split; [easy | split; [intros _; repeat split | intros; now apply below_constant]].
  - apply generic_format_FLT. now exists (Float radix2 m k).
  - apply multiple_zero_or_large, multiple_weaken with k; [easy | now exists m].
  - now apply Rle_trans with (1 := constant_size _ m k), bpow_le.
Qed.

Definition row_is_right (limit : Z) (r : row) : Prop :=
  is_number limit (cosine r) && is_number limit (sine r) && is_number 200 (start r) &&
  is_number 200 (offset r) = true /\
  is_turn (number (cosine r)) (number (sine r)) (number (start r)) (number (offset r)).

Definition with_turn (r : row) (input : nat -> R) (i : nat) : R :=
  match i with 6 => number (cosine r) | 7 => number (sine r) | _ => input i end%nat.

(* Whichever row is picked: if the turned point is found to be on the right, the ends enclose the
   angle. `sine` is the pair for the turned point's sine, and x the ends of its x. *)
Definition angle_is_right (limit : Z) (f : formula) (rows : list row)
  (finish : expr -> expr -> expr * expr) (x : expr * expr) : Prop :=
  forall r vectors, In r rows -> binary64_inputs limit vectors -> regular vectors f ->
  let input := with_turn r vectors in
  ~ given_up input (fst x) -> 0 <= computed input (fst x) ->
  rounds_or_gives_up input (finish (start r) (offset r)) (meaning vectors f).

(* The last step's underflows come out of the constant in the sine's bound. *)
Definition accepts_angle (fused : bool) (limit : Z) (h l b : expr) (x : expr * expr) : bool :=
  match b with
  | Add scaled least =>
      same least (Const 1 (-1020)) && accepts_pair fused limit turned_sine h l scaled &&
      accepts_pair fused limit turned_sine h l b && accepted fused limit turned_x x
  | _ => false
  end.

Theorem accepted_angle_is_right fused limit f rows h l b x :
  f = angle_formula -> accepts_angle fused limit h l b x = true ->
  Forall (row_is_right limit) rows ->
  angle_is_right limit f rows (fun start offset => turned_forward start offset h l b) x.
Proof.
  intros ->. destruct b as [| | scaled least | | | | | | | | |]; try discriminate.
  unfold accepts_angle. rewrite !andb_true_iff.
  intros (((->%same_sound & Scaled) & Sine) &
      X) Rows r vectors Row Vectors Regular input Kept Right.
  rewrite Forall_forall in Rows.
  destruct (Rows r Row) as (Numbers & Start & Offset & turn & Turn & Close).
  rewrite !andb_true_iff in Numbers.
  destruct Numbers as (((C%is_number_sound & S%is_number_sound) & T%is_number_sound) &
      O%is_number_sound).
  assert (inputs : binary64_inputs limit input).
  { intros i. do 6 (destruct i as [| i]; [apply Vectors |]).
    destruct i as [| [| i]]; [exact (proj1 (proj2 C) 0%nat) | exact (proj1 (proj2 S) 0%nat) |].
    apply Vectors. }
  change (regular input angle_formula) in Regular. destruct Regular as [Across Along].
  change (meaning vectors angle_formula) with (meaning input angle_formula).
  assert (Y : 0 < meaning input across) by apply sqrt_lt_R0, Across.
  destruct (accepted_estimate_is_right _ _ _ _ X input inputs) as [| Ends]; [easy | easy |].
  destruct x as [lower upper]. apply Ends in Right.
  change (0 <= meaning input along * input 6%nat + meaning input across * input 7%nat) in Right.
  cbn [angle_formula meaning].
  rewrite (angle_after_turn _ _ _ _ _ Y Turn Right), (lagrange _ Across).
  assert (Regular : regular input turned_sine).
  { assert (Positive : 0 < meaning input lengths * (input 6%nat * input 6%nat + input 7%nat * input
      7%nat)).
    { rewrite <- (lagrange _ Across). apply Rmult_lt_0_compat; [clear - Y; nra |].
      destruct Turn as (_ & size & Size & Cosine & Sin). cbn [input with_turn]. rewrite Cosine, Sin.
      pose proof (sin2_cos2 turn) as Unit. unfold Rsqr in Unit. clear - Size Unit.
      apply (f_equal (Rmult (size * size))) in Unit. pose proof (Rmult_lt_0_compat _ _ Size Size).
      lra. }
    split; [easy | split; [easy | now apply Rgt_not_eq, sqrt_lt_R0]]. }
  destruct (accepted_pair_encloses inputs _ _ _ _ _ Sine Regular) as [Lost | Pair];
    [now apply turned_forward_gives_up |].
  destruct (accepted_pair_encloses inputs _ _ _ _ _ Scaled Regular) as [Lost | (_ & Sign & _)];
    [now apply turned_forward_gives_up |].
  destruct T as (T & Double & BT), O as (O & _ & BO).
  apply turned_forward_encloses; rewrite ?T, ?O; try easy; try (now apply BT); try (now apply BO).
  - exact (proj1 (Double 0%nat)).
  - rewrite <- (rnd_double (pow2 _)) by now apply generic_format_FLT_bpow.
    cbn [computed]. apply rnd_monotonic. clear - Sign. linear.
Qed.
