(* The error of a homogeneous polynomial in plain doubles, in any mode, once its leaves are known to
   be at most some scale. *)
From Coq Require Import Reals ZArith Bool List Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near Expression Contract Values Machine AnyMode Homogeneous.
Import ListNotations.
Open Scope R_scope.

(* The filter has no other steps. *)
Fixpoint run_in_mode (m : mode) (input : nat -> value) (e : expr) : value :=
  let run := run_in_mode m input in
  match e with
  | Input i => flushed m (input i)
  | Const n k => v_const n k
  | Add a b => plus m (run a) (run b)
  | Sub a b => minus m (run a) (run b)
  | Times r a b => if r then times m (run a) (run b) else v_mul (run a) (run b)
  | OnlyIfLess a b x => v_select_less (run a) (run b) (run x) NaN
  | _ => NaN
  end.

Fixpoint terms (p : polynomial) : Z :=
  match p with Terms _ a b => terms a + terms b | Factors _ a b => terms a * terms b | _ => 1 end.

(* In units of 2^-64 of the magnitude. A rounding costs 2^-52, and one unit for what is flushed. *)
Fixpoint error_of (p : polynomial) : Z :=
  match p with
  | One _ => 1
  | Two _ _ _ => 4097
  | Terms _ a b => Z.max (error_of a) (error_of b) + 4097
  | Factors _ a b => error_of a + error_of b + 1 + 4097
  end.

Fixpoint leaves_of (p : polynomial) : list expr :=
  match p with Terms _ a b | Factors _ a b => leaves_of a ++ leaves_of b | _ => [expr_of p] end.

Lemma counts_positive p : (1 <= terms p /\ 1 <= error_of p)%Z.
Proof. induction p; cbn [terms error_of]; nia. Qed.

Notation pow2 := (bpow radix2).

(* A computed leaf that is this far below the scale leaves room for the exact one. *)
Definition just_below (scale : R) : R := scale * (1 - / 2199023255552).
Definition is_small (scale : R) (a : value) : Prop :=
  match a with Finite x _ => Rabs x <= just_below scale | _ => False end.

Definition is_close (n : Z) (size : R) (a : value) (X : R) : Prop :=
  match a with
  | Finite x _ => Rabs X <= size /\ Rabs (x - X) <= IZR n * size / 18446744073709551616
  | _ => False
  end.

Lemma scaled_count n most size : (0 <= n <= most)%Z -> 0 <= size ->
  0 <= IZR n * size <= IZR most * size.
Proof. intros [?%IZR_le ?%IZR_le] ?. nra. Qed.

Lemma close_sum n k s t subtracts a X b Y : is_close n s a X -> is_close k t b Y ->
  is_close (Z.max n k) (s + t) ((if subtracts : bool then v_sub else v_add) a b)
           (X + negated_if subtracts Y).
Proof.
  destruct a, b; try easy. intros [?%Rabs_le_inv ?%Rabs_le_inv] [?%Rabs_le_inv ?%Rabs_le_inv].
  assert (IZR n * s <= IZR (Z.max n k) * s) by (apply Rmult_le_compat_r, IZR_le; lra || lia).
  assert (IZR k * t <= IZR (Z.max n k) * t) by (apply Rmult_le_compat_r, IZR_le; lra || lia).
  destruct subtracts; cbn; split; apply Rabs_le; lra.
Qed.

Lemma close_product n k s t a X b Y : (0 <= n <= 2 ^ 30)%Z -> (0 <= k <= 2 ^ 30)%Z ->
  is_close n s a X -> is_close k t b Y -> is_close (n + k + 1) (s * t) (v_mul a b) (X * Y).
Proof.
  destruct a as [| | x ?], b as [| | y ?]; try easy. intros N K [Sx Ex] [Sy Ey].
  split; [now apply abs_mul_le |].
  assert (0 <= s * t) by (apply Rmult_le_pos; eauto using Rle_trans, Rabs_pos).
  pose proof (scaled_count (n * k) 1152921504606846976 (s * t) ltac:(nia) ltac:(easy)) as Both.
  pose proof (product_between Ex Ey). pose proof (product_between Ex Sy).
  pose proof (product_between Sx Ey). rewrite mult_IZR in Both. rewrite !plus_IZR.
  apply Rabs_le. lra.
Qed.

Lemma ulp_is_small x : ulp radix2 (FLT_exp (-1074) 53) x <= pow2 (-52) * Rabs x + pow2 (-1022).
Proof.
  pose proof (bpow_ge_0 radix2 (-1022)).
  pose proof (Rmult_le_pos _ _ (bpow_ge_0 radix2 (-52)) (Rabs_pos x)).
  destruct (Rle_or_lt (pow2 (-1022)) (Rabs x)) as [Normal | Tiny].
  - apply (ulp_FLT_le radix2 (-1074) 53) in Normal. change (1 - 53)%Z with (-52)%Z in Normal. lra.
  - rewrite ulp_FLT_small; [| easy | now apply (Rlt_le_trans _ _ _ Tiny), bpow_le].
    pose proof (bpow_le radix2 (-1074) (-1022) ltac:(easy)). lra.
Qed.

Section Errors.
Variables (F : format) (m : mode).
Hypothesis Mode : is_mode F Binary64 m.

Lemma rounding_cases x s :
  match rounded m (Finite x s) with
  | Finite y t => t = s /\ (0 <= x -> 0 <= y) /\ (x <= 0 -> y <= 0) /\
      (Rabs (y - x) <= pow2 (-52) * Rabs x + pow2 (-1022) \/
       pow2 1023 <= Rabs x /\ pow2 1023 <= Rabs y)
  | Infinite t => t = s /\ pow2 1023 < Rabs x
  | NaN => False
  end.
Proof.
  pose proof (number_bpow Binary64 1023 ltac:(easy)) as Top.
  pose proof (proj1 Mode (Finite x s)) as R. destruct (rounded m _) as [| t | y t]; try easy.
  { split; now apply R. }
  destruct R as [-> [N | [Small ->]]]; (split; [easy |]).
  - do 2 (split; [apply (N 0 (number_0 _)) |]).
    destruct (Rle_or_lt (Rabs x) (pow2 1023)) as [Size | Size]; [left | right].
    + assert (Near : forall r, Valid_rnd r -> let t := round radix2 (FLT_exp (-1074) 53) r x in
        is_number Binary64 t /\ Rabs (t - x) <= pow2 (-52) * Rabs x + pow2 (-1022)).
      { intros r V t. split; [split |].
        - apply generic_format_round; auto with typeclass_instances.
        - apply Rle_lt_trans with (pow2 1023); [| now apply bpow_lt].
          apply abs_round_le_generic; auto with typeclass_instances. apply Top.
        - apply Rle_trans with (2 := ulp_is_small x), error_le_ulp; auto with typeclass_instances. }
      destruct (Near Zfloor _) as [[Down _]%N ?%Rabs_le_inv],
        (Near Zceil _) as [[_ Up]%N ?%Rabs_le_inv].
      specialize (Down ltac:(apply round_DN_pt; auto with typeclass_instances)).
      specialize (Up ltac:(apply round_UP_pt; auto with typeclass_instances)). apply Rabs_le. lra.
    + pose proof (N _ Top). pose proof (N _ (number_opp _ _ Top)). revert Size.
      unfold Rabs. do 2 destruct Rcase_abs; lra.
  - do 2 (split; [lra |]). left. rewrite Rminus_0_l, Rabs_Ropp.
    pose proof (Rmult_le_pos _ _ (bpow_ge_0 radix2 (-52)) (Rabs_pos x)).
    change (least_normal Binary64) with (pow2 (-1022)) in Small. lra.
Qed.

Lemma rounded_finite a : is_finite_value (rounded m a) = true -> is_finite_value a = true.
Proof. pose proof (proj1 Mode a) as R. destruct a; try easy; now rewrite R. Qed.

Lemma flushing_error a :
  match flushed m a with
  | Finite y _ => is_finite_value a = true /\ Rabs (y - real_of a) <= pow2 (-126)
  | _ => True
  end.
Proof.
  destruct (proj2 Mode a) as [-> | (x & s & -> & Small & ->)].
  - destruct a; try easy. split; [easy |]. cbn [real_of]. rewrite Rminus_eq_0, Rabs_R0.
    apply bpow_ge_0.
  - split; [easy |]. rewrite Rminus_0_l, Rabs_Ropp.
    apply Rlt_le, (Rlt_le_trans _ _ _ Small), bpow_le.
    now destruct F.
Qed.

Lemma close_rounded n size a X : (0 <= n <= 2 ^ 30)%Z -> pow2 (-420) <= size <= pow2 920 ->
  is_close n size a X -> is_close (n + 4097) size (rounded m a) X.
Proof.
  destruct a as [| | x s]; try easy. intros N Size [S%Rabs_le_inv E%Rabs_le_inv].
  pose proof (scaled_count n 1073741824 size N ltac:(lra)) as Count.
  assert (Most : Rabs x <= size * (1 + / 17179869184)) by (apply Rabs_le; lra).
  generalize (rounding_cases x s). revert Size. spell_powers.
  destruct (rounded m _); cbn [is_close]; try (intros; lra).
  intros Size (_ & _ & _ & [?%Rabs_le_inv | ?]); [| lra]. rewrite plus_IZR.
  split; apply Rabs_le; lra.
Qed.

Variable input : nat -> value.
Notation run := (run_in_mode m input).

Lemma finite_needs_finite p : is_finite_value (run (expr_of p)) = true -> is_finite_on input p.
Proof.
  assert (Input : forall i, is_finite_value (flushed m (input i)) = true ->
                            is_finite_value (input i) = true).
  { intros i. generalize (flushing_error (input i)). now destruct (flushed m _). }
  assert (Step :
    forall a b, is_finite_value (v_add a b) = true \/ is_finite_value (v_sub a b) = true
     \/ is_finite_value (v_mul a b) = true -> is_finite_value a = true /\ is_finite_value b = true).
  { intros [| [] |] [| [] |]; cbn; try destruct (Req_bool _ _); cbn; intuition discriminate. }
  unfold is_finite_on. induction p; [| destruct subtracts .. | destruct is_rounded];
    cbn [expr_of run_in_mode inputs_of]; rewrite ?Forall_app; intros H;
    try apply rounded_finite in H; try (edestruct Step; [now eauto 3 |]); auto.
Qed.

Variable scale : R.
Hypothesis Scale : pow2 (-60) <= scale <= pow2 900.

Lemma leaf_is_close s i j : is_small scale (run (expr_of (Two s i j))) ->
  is_close 4097 scale (run (expr_of (Two s i j))) (exactly (reals input) (Two s i j)).
Proof.
  replace (run _) with (rounded m ((if s then v_sub else v_add) (run (Input i)) (run (Input j))))
    by now destruct s.
  cbn [run_in_mode exactly]. unfold reals. intros Small.
  assert (Fin :=
    rounded_finite ((if s then v_sub else v_add) (flushed m (input i)) (flushed m (input j)))).
  specialize (Fin ltac:(now destruct (rounded m _))). revert Fin Small.
  generalize (flushing_error (input i)) (flushing_error (input j)).
  destruct (flushed m (input i)) as [| [] | x sx], (flushed m (input j)) as [| [] | y sy];
    try (now destruct s).
  intros [_ X%Rabs_le_inv] [_ Y%Rabs_le_inv] _.
  assert (exists t, (if s then v_sub else v_add) (Finite x sx) (Finite y sy) =
                    Finite (x + negated_if s y) t) as [t ->] by (destruct s; now eexists).
  generalize (rounding_cases (x + negated_if s y) t). destruct (rounded m _) as [| | z ?]; try easy.
  intros (_ & _ & _ & Error). revert Scale X Y Error. cbn [is_small is_close]. unfold just_below.
  spell_powers. intros ? X Y [Error | ?] Small; [| lra].
  assert (Rabs (x + negated_if s y) <= scale).
  { pose proof (Rabs_triang_inv (x + negated_if s y) z). rewrite Rabs_minus_sym in Error. lra. }
  apply Rabs_le_inv in Small, Error. destruct s; cbn [negated_if] in *; split; apply Rabs_le; lra.
Qed.

Variable most : nat.
Hypothesis Powers : forall j, (j <= most)%nat -> pow2 (-420) <= scale ^ j <= pow2 900.

Definition magnitude (p : polynomial) : R := IZR (terms p) * scale ^ degree p.

Lemma magnitude_range p : (degree p <= most)%nat -> (terms p <= 2 ^ 20)%Z ->
  pow2 (-420) <= magnitude p <= pow2 920.
Proof.
  intros D%Powers T%IZR_le. pose proof (IZR_le _ _ (proj1 (counts_positive p))).
  pose proof (bpow_gt_0 radix2 (-420)). change 920%Z with (20 + 900)%Z. rewrite bpow_plus.
  unfold magnitude. split; [nra | apply Rmult_le_compat; easy || lra].
Qed.

Theorem polynomial_is_close p : is_homogeneous p = true -> (degree p <= most)%nat ->
  (terms p <= 2 ^ 20)%Z -> (error_of p <= 2 ^ 30)%Z ->
  Forall (fun e => is_small scale (run e)) (leaves_of p) ->
  is_close (error_of p) (magnitude p) (run (expr_of p)) (exactly (reals input) p).
Proof.
  induction p as [i | s i j | s a IHa b IHb | r a IHa b IHb]; intros H D T E;
    pose proof (magnitude_range _ D T) as Range; cbn [leaves_of].
  1-2: intros Small%Forall_inv; replace (magnitude _) with scale by (unfold magnitude; cbn; ring).
  3-4: rewrite Forall_app; intros [A B]; cbn [is_homogeneous degree terms error_of] in H, D, T, E;
    rewrite !andb_true_iff, ?Nat.eqb_eq in H; pose proof (counts_positive a);
    pose proof (counts_positive b);
    specialize (IHa ltac:(tauto) ltac:(lia) ltac:(nia) ltac:(lia) A);
    specialize (IHb ltac:(tauto) ltac:(lia) ltac:(nia) ltac:(lia) B).
  - revert Small. cbn [expr_of run_in_mode exactly error_of]. generalize (flushing_error (input i)).
    destruct (flushed m _); try easy. intros [_ Error%Rabs_le_inv] Small%Rabs_le_inv.
    revert Scale Error. clear Range. unfold just_below, reals in *. spell_powers.
    split; apply Rabs_le; lra.
  - now apply leaf_is_close.
  - assert (Size : magnitude (Terms s a b) = magnitude a + magnitude b).
    { unfold magnitude. cbn [terms degree]. rewrite plus_IZR, (proj1 H). ring. }
    pose proof (close_sum _ _ _ _ s _ _ _ _ IHa IHb) as Sum. rewrite <- Size in Sum.
    apply close_rounded in Sum; [now destruct s | lia | easy].
  - assert (Size : magnitude (Factors r a b) = magnitude a * magnitude b).
    { unfold magnitude. cbn [terms degree]. rewrite mult_IZR, pow_add. ring. }
    pose proof (close_product (error_of a) (error_of b) _ _ _ _ _ _ ltac:(lia) ltac:(lia) IHa IHb)
      as Product.
    rewrite <- Size in Product. destruct r; [apply close_rounded in Product; [easy | lia | easy] |].
    cbn [expr_of run_in_mode error_of exactly]. destruct (v_mul _ _); try easy.
    destruct Product as [S Error]. split; [easy |]. rewrite plus_IZR.
    pose proof (Rle_trans _ _ _ (Rabs_pos _) S). lra.
Qed.

End Errors.
