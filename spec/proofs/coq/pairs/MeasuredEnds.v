(* The two ends of a measured pair settle its value, for doubles and for floats. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core Plus_error Round_odd.
From Truevec Require Import BitRanges PairTerms.
From Truevec Require Import Near Range Contract Form Values Machine Claims OddBits.
From Truevec Require Import MeasuredPairs MeasuredBall MeasuredDoubles MeasuredTally.
From Truevec Require Import MeasuredQuotients.
Open Scope R_scope.

(* The tests make of this end just what they would of the real number x. *)
Definition tests_as (F : format) (a : value) (x : R) : Prop :=
  exists y s, a = Finite y s /\ is_consistent (Finite x s) /\
    (y < 0 <-> x < 0) /\ (y = 0 <-> x = 0) /\ narrowed F a = round_to F (Finite x s).

Lemma between_settles F one other L U X s :
  tests_as (format_of F) one L -> tests_as (format_of F) other U -> is_consistent (Finite X s) ->
  L < X < U \/ L = X /\ X = U /\ (gives F = Numbers -> sign_of one = s) ->
  settles F (one, other) (Finite X s).
Proof.
  intros (y & t & -> & Cl & ? & ? & Nl) (z & t' & -> & Cu & ? & ? & Nu) C Between.
  unfold settles. cbn [fst snd sign_of] in *. destruct (gives F).
  - rewrite Nl, Nu. intros Same _. pose proof (f_equal sign_of Same) as Signs.
    rewrite !sign_of_rounded in Signs. cbn in Signs. subst t'.
    destruct Between as [Strict | (-> & _ & ->)]; try easy.
    replace s with t by (destruct s, t; cbn in C, Cl, Cu; easy || lra).
    apply (round_between _ _ _ U); easy || lra.
  - assert (L <= X <= U) by lra. clear Between Nl Nu Cl Cu C.
    assert (Holds : forall x b, holds_of (Finite x b) = negb (Rlt_bool x 0)).
    { clear. intros. unfold holds_of, v_at_most. cbn.
      do 2 case Rlt_bool_spec; case Req_bool_spec; easy || lra. }
    rewrite !Holds. cbn. do 3 case Rlt_bool_spec; try easy; lra.
  - assert (L <= X <= U) by lra. clear Between Nl Nu Cl Cu C. cbn. rewrite !andb_true_iff.
    repeat split; intros [A B]; revert A B.
    + do 2 case Rlt_bool_spec; try easy. intros. now rewrite Rcompare_Gt by lra.
    + do 2 case Rlt_bool_spec; try easy. intros. now rewrite Rcompare_Lt by lra.
    + do 2 case Req_bool_spec; try easy. intros. now rewrite Rcompare_Eq by lra.
Qed.

(* A sum of doubles does not underflow. *)
Lemma rounded_sum_sign mode x y : Valid_rnd mode -> is_double x -> is_double y ->
  let sum := round radix2 (FLT_exp (-1074) 53) mode (x + y) in
  (sum < 0 <-> x + y < 0) /\ (sum = 0 <-> x + y = 0).
Proof.
  intros V X Y sum.
  assert (sum = 0 -> x + y = 0) by (apply round_plus_eq_0; auto with typeclass_instances).
  assert (x + y <= 0 -> sum <= 0)
    by (apply round_le_generic; auto using generic_format_0 with typeclass_instances).
  assert (0 <= x + y -> 0 <= sum)
    by (apply round_ge_generic; auto using generic_format_0 with typeclass_instances).
  lra.
Qed.

Lemma consistent_before_rounding {k a x y} : is k a (rnd (x + y)) -> is_double x -> is_double y ->
  is_consistent (Finite (x + y) (sign_of a)).
Proof.
  intros S%is_signed X Y. destruct (rounded_sum_sign ZnearestE x y _ X Y). cbn. unfold rnd in S.
  destruct (sign_of a); lra.
Qed.

Lemma difference_tests_as k a b x y : is k a x -> is k b y -> (0 <= k <= 1000)%Z ->
  tests_as Binary64 (a - b) (x - y).
Proof.
  intros A B K. assert (D : is (k + 1) (a - b) (rnd (x - y))) by evaluate.
  pose proof (is_a_double A) as X. pose proof (is_a_double (is_neg _ _ _ B)) as Y.
  destruct (rounded_sum_sign ZnearestE _ _ _ X Y). exists (rnd (x - y)), (sign_of (a - b)).
  split; [apply (is_finite D) | split; [apply (consistent_before_rounding D X Y) |]].
  repeat (split; [easy |]). rewrite round_to_double; [apply (is_finite D) |].
  apply (Rle_trans _ _ _ (is_at_most D)), bpow_le. lia.
Qed.

Lemma odd_then_nearest x :
  nearest_in Binary32 (to_odd x) = nearest_in Binary32 x.
Proof.
  apply round_N_odd; auto with typeclass_instances; try (apply exists_NE_FLT; now right).
  intros e. cbn. unfold FLT_exp. lia.
Qed.

Lemma odd_sum k a b x y : is k a x -> is k b y -> (0 <= k <= 1000)%Z ->
  sum_rounded_to_odd a b = Finite (to_odd (x + y)) (sign_of (plus_keeping_zero a b)) /\
  is_consistent (Finite (x + y) (sign_of (plus_keeping_zero a b))).
Proof.
  intros A B K. pose proof (is_a_double A) as X. pose proof (is_a_double B) as Y.
  assert (S : is (k + 1) (plus_keeping_zero a b) (rnd (x + y)))
    by (apply is_plus_keeping_zero; try evaluate; lia).
  split; [| apply (consistent_before_rounding S X Y)].
  pose proof (is_sum_residual _ _ _ _ _ _ A B S ltac:(lia)) as Lost.
  unfold sum_rounded_to_odd, d_zero. rewrite (is_less (is_zero 0 0) (is_abs _ _ _ Lost)).
  set (s := plus_keeping_zero a b) in *. case Rlt_bool_spec; intros Size.
  - assert (rnd (x + y) <> 0 /\ x + y <> rnd (x + y)) as []
      by (generalize (sum_close x y X Y); clear - Size; unfold u; split_Rabs; lra).
    rewrite (is_finite S) at 1. apply last_bit_rounds_to_odd; try easy.
    + apply (Rle_lt_trans _ _ _ (is_at_most S)), bpow_lt. lia.
    + apply consistent_sign; [apply (is_signed S) | easy].
    + apply consistent_sign; [apply (is_signed Lost) | lra].
  - replace (rnd (x + y)) with (x + y) in S by (clear - Size; split_Rabs; lra).
    rewrite round_generic; [apply (is_finite S) | apply valid_rnd_odd | apply (is_a_double S)].
Qed.

Lemma odd_sum_tests_as k a b x y : is k a x -> is k b y -> (0 <= k <= 1000)%Z ->
  tests_as Binary32 (sum_rounded_to_odd a b) (x + y).
Proof.
  intros A B K. destruct (odd_sum _ _ _ _ _ A B K) as [-> C].
  destruct (rounded_sum_sign Zrnd_odd x y _ (is_a_double A) (is_a_double B)).
  eexists _, _. repeat (split; [easy |]). cbn [narrowed round_to]. now rewrite odd_then_nearest.
Qed.

(* The bound leaves room for the rounding when it is added to the low part. *)
Lemma bound_cases fused {K a v h l r X} : ball K a v h l r X -> tame K ->
  r = 0 /\ bound_of fused (bound a) (low a) = d_zero \/
  exists w, is (top K + 2) (bound_of fused (bound a) (low a)) w /\ 0 <= w /\
            Rabs (h + l - X) + u * (w + Rabs l) + tiny < w.
Proof.
  intros Ball T. pose proof (roughly_covered Ball T) as E. destruct T as (Top & _ & F & _).
  destruct Ball as [_ L%is_abs B _ _ _ P _ Floor%(above_le _ _ _ F) _ _ _].
  unfold bound_of, v_select_less. rewrite (is_below_normal B P Floor).
  case Req_bool_spec; [now left | right]. apply above_positive in Floor as [| Floor]; try easy.
  pose proof (is_power (-53) ltac:(easy)) as U. change (pow2 (-53)) with u in U.
  pose proof (Rabs_pos l). pose proof (tiny_below (-1022) ltac:(easy)).
  destruct (grown fused (-1022) r (Rabs l * u)) as (? & ? & _); eauto using is_a_double;
    [easy | unfold u; lra |].
  eexists. split; [evaluate |]. rewrite double_twice by apply rnd_is_double. unfold u in *. lra.
Qed.

Lemma nan_ends_settle F a v : high a = NaN \/ gave_up a -> settles F (ends_for (format_of F) a) v.
Proof.
  intros G. assert (N : fst (ends_for (format_of F) a) = NaN).
  { assert (forall x y, plus_keeping_zero x y = NaN -> sum_rounded_to_odd x y = NaN).
    { intros x y N. unfold sum_rounded_to_odd. now rewrite N, sum_residual_not_finite by now right.
      }
    destruct (format_of F); cbn [ends_for fst]; [apply H; unfold plus_keeping_zero |];
      destruct G as [-> | [-> | ->]]; now autorewrite with nan. }
  unfold settles. rewrite N. destruct (gives F); try easy. now destruct (format_of F).
Qed.

Lemma exact_ends_settle F K a v h l X : ball K a v h l 0 X -> tame K ->
  (gives F = Numbers -> has_zero_sign K = true) ->
  settles F (ends_for (format_of F) (Triple (high a) (low a) d_zero)) v.
Proof.
  intros Ball T Has. pose proof (Rabs_pos h).
  destruct (signed_ball Ball T) as (_ & _ & Zh & Zx & Sign); [lra |].
  destruct Ball as [Hi L _ V C Small _ E _ _ _ _], T as [Top _].
  assert (Sum : h + l = X) by (clear - E; split_Rabs; lra). rewrite V in C |- *.
  assert (Same : forall k b, is k b (rnd (h + l)) -> (X = 0 -> sign_of b = sign_of (high a)) ->
                 gives F = Numbers -> sign_of b = sign_of v).
  { intros k b I Z N. destruct (Req_dec X 0) as [| NZ]; [rewrite Z; auto |].
    pose proof (consistent_before_rounding I (is_a_double Hi) (is_a_double L)) as D.
    rewrite Sum in D. now rewrite (consistent_sign _ _ C NZ), (consistent_sign _ _ D NZ). }
  assert (Kept : forall b, is (top K + 2) b l -> gives F = Numbers ->
                 sign_of (plus_keeping_zero (high a) b) = sign_of v).
  { intros b I. apply (is_le _ (top K + 2)) in Hi; [| lia]. apply (Same (top K + 3)%Z).
    - apply is_plus_keeping_zero; try evaluate; lia.
    - intros Z. rewrite (sign_of_kept_zero Hi I), Req_bool_true; auto; lia || lra. }
  pose proof (rnd_double _ (is_a_double L)) as Itself.
  destruct (format_of F) eqn:Format; cbn [ends_for high low bound].
  - assert (is (top K + 2) (low a - d_zero) l /\ is (top K + 2) (low a + d_zero) l) as [].
    { split; (eapply is_equal; [evaluate | now rewrite ?Rminus_0_r, ?Rplus_0_r]). }
    apply (between_settles _ _ _ (h + l) (h + l)); rewrite ?Format; try easy.
    1, 2: apply (odd_sum_tests_as (top K + 2)); try evaluate; lia.
    right. destruct (odd_sum (top K + 2) (high a) (low a - d_zero) h l) as [-> _]; cbn [sign_of];
      auto; [evaluate | lia].
  - apply (between_settles _ _ _ (h - rnd (0 - l)) (h - rnd (rnd (0 - 0) - l))); rewrite ?Format;
      try easy.
    1, 2: apply (difference_tests_as (top K + 2)); try evaluate; lia.
    right. rewrite Rminus_0_r, rnd_0, Rminus_0_l, rnd_opp, Itself. repeat (split; [lra |]).
    apply Kept. evaluate.
Qed.

Theorem ends_settle fused F K a v : ends_fit F K = true -> stands_for K a v ->
  settles F (pair_ends fused (format_of F) a) v.
Proof.
  unfold ends_fit, stands_for, is_exact, pair_ends.
  intros [[T%is_tame_sound ?]%andb_prop Has]%andb_prop.
  destruct (exact_bits K); [easy |]. intros [[N | N] | (h & l & r & X & Ball)].
  { apply nan_ends_settle. right. now left. }
  { apply nan_ends_settle. right. right. now rewrite N. }
  destruct (bound_cases fused Ball T) as [[-> ->] | (w & W & P & Room)].
  { apply (exact_ends_settle _ _ _ _ _ _ _ Ball T). intros N. now rewrite N in Has. }
  destruct Ball as [Hi L _ V C _ _ _ _ _ _ _], T as [Top _]. rewrite V in C |- *.
  set (b := bound_of _ _ _) in *. clearbody b.
  pose proof (Rabs_le_inv l _ (Rle_refl _)). pose proof (Rabs_le_inv (h + l - X) _ (Rle_refl _)).
  pose proof (rnd_off (l - w) (w + Rabs l) ltac:(lra)).
  pose proof (rnd_off (l + w) (w + Rabs l) ltac:(lra)).
  destruct (format_of F) eqn:Format; cbn [ends_for high low bound].
  - apply (between_settles _ _ _ (h + rnd (l - w)) (h + rnd (l + w))); rewrite ?Format;
      [apply (odd_sum_tests_as (top K + 3)); try evaluate; lia .. | easy | left; lra].
  - pose proof (is_from_zero _ _ _ W ltac:(lia)).
    apply (between_settles _ _ _ (h - rnd (w - l)) (h - rnd (- w - l))); rewrite ?Format;
      [apply (difference_tests_as (top K + 3)); try evaluate; lia .. | easy | left].
    replace (w - l) with (- (l - w)) by ring. replace (- w - l) with (- (l + w)) by ring.
    rewrite !rnd_opp. lra.
Qed.
