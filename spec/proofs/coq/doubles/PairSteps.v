(* Each step of Pairs.v keeps its pair close to the exact value, and does not overflow. *)
From Coq Require Import Reals ZArith Lra Lia Psatz Bool.
From Flocq Require Import Core Mult_error.
From Truevec Require Import Near BitRanges Formula Expression PairErrors PairTerms PairRanges Pairs.
Open Scope R_scope.

Lemma whole_is_double n : (Z.abs n < 2 ^ 53)%Z -> is_double (IZR n).
Proof.
  intros Small. apply generic_format_FLT.
  exists (Float radix2 n 0); [unfold F2R; simpl; ring | exact Small | easy].
Qed.

Lemma times_power_is_double x k : is_double x -> (0 <= k)%Z -> is_double (x * pow2 k).
Proof. now apply mult_bpow_pos_exact_FLT. Qed.

Lemma rnd_relative {x} : sizeable (Rabs x) -> within (rnd x - x) (u * Rabs x).
Proof. intros S. pose proof (within_abs x). now rounding S x (Rabs x). Qed.

(* The quotient is a normal number. *)
Lemma inverse_error x : x <> 0 -> Rabs x <= pow2 920 -> within (1 - rnd (1 / x) * x) u.
Proof.
  intros Nonzero Small. assert (S : sizeable (Rabs (1 / x))).
  { right. unfold Rdiv. rewrite Rmult_1_l, Rabs_inv. apply Rle_trans with (pow2 (- (920))).
    - now apply bpow_le.
    - rewrite bpow_opp. apply Rinv_le; [now apply Rabs_pos_lt | easy]. }
  pose proof (within_mul (rnd_relative S) (within_abs x)) as Error.
  rewrite Rmult_assoc, <- Rabs_mult, Rmult_minus_distr_r in Error.
  replace (1 / x * x) with 1 in Error by now field. rewrite Rabs_R1 in Error. linear.
Qed.

Lemma below_top {x} k : Rabs x <= pow2 k -> (k <=? 1023)%Z = true -> Rabs x <= pow2 1023.
Proof. intros Size ?. apply (at_most_top k _ Size). lia. Qed.

Section Steps.
Context {limit : Z} {input : nat -> R} (inputs : binary64_inputs limit input).
Variable fused : bool.
Notation value := (computed input).
Notation finite := (finite input).
Notation below := (below input).

Definition stored (e : expr) : Prop := finite e /\ is_double (value e).

Record tracks (a : pair) (X : R) : Prop := {
  high_stored : stored (high a);
  low_stored : stored (low a);
  magnitude_stored : stored (magnitude a);
  high_size : Rabs (value (high a)) <= value (magnitude a);
  is_near : pair_near (value (magnitude a)) (IZR (low_size a)) (IZR (error a))
                      (value (high a)) (value (low a)) X;
  if_exact : is_exact a = true -> value (low a) = 0 /\ value (high a) = X;
  if_relative : is_relative a = true -> value (magnitude a) = Rabs (value (high a));
  if_never_negative : never_negative a = true -> 0 <= X;
}.

Record fit (a : pair) : Prop := {
  high_moderate : moderate (value (high a));
  magnitude_moderate : moderate (value (magnitude a));
  counts_modest : modest (IZR (low_size a)) (IZR (error a));
}.

Lemma fits_sound a : fits limit a = true -> fit a.
Proof.
  unfold fits. rewrite !andb_true_iff, !Z.leb_le. intros ((? & ?) & ((? & ?) & ?) & ?).
  split; try now apply (is_moderate_sound inputs). repeat split; now apply IZR_le.
Qed.

Lemma magnitude_sign {a X} : tracks a X -> 0 <= value (magnitude a).
Proof. intros T. exact (Rle_trans _ _ _ (Rabs_pos _) (high_size _ _ T)). Qed.

Lemma magnitude_sizeable {a X} : tracks a X -> fit a -> sizeable (value (magnitude a)).
Proof.
  intros T F. rewrite <- (Rabs_pos_eq _ (magnitude_sign T)). apply moderate_is_sizeable, F.
Qed.

Lemma parts_below {a X k} : tracks a X -> fit a -> Rabs (value (magnitude a)) <= pow2 k ->
  below k (high a) /\ below k (low a) /\ below k (magnitude a).
Proof.
  intros T [_ _ Modest] Size. pose proof (magnitude_sign T) as Sign.
  destruct (scaled _ Modest Sign), T as [[] [] [] ? ? _ _ _].
  pose proof (Rle_abs (value (magnitude a))).
  repeat split; try easy; [lra | apply Rabs_le; linear].
Qed.

Lemma parts_moderate {a X} : tracks a X -> fit a ->
  below 920 (high a) /\ below 920 (low a) /\ below 920 (magnitude a).
Proof. intros T F. apply (parts_below T F), F. Qed.

Lemma stored_abs e : stored e -> stored (Abs e).
Proof. intros []. split; [now apply finite_abs | now apply generic_format_abs]. Qed.

Lemma stored_neg e : stored e -> stored (Neg e).
Proof. intros []. split; [now apply finite_neg | now apply generic_format_opp]. Qed.

Lemma stored_whole n : (Z.abs n < 2 ^ 53)%Z -> stored (Const n 0).
Proof.
  intros Small. split; [| rewrite value_of_integer; now apply whole_is_double].
  apply (below_constant input n 0 1023).
  pose proof (Z.log2_up_le_mono _ _ (Z.lt_le_incl _ _ Small)) as Bits.
  change (Z.log2_up (2 ^ 53)) with 53%Z in Bits. lia.
Qed.

Lemma stored_select a b x y : finite a -> finite b -> stored x -> stored y ->
  stored (SelectLess a b x y).
Proof.
  intros ? ? [] []. split; [now apply finite_select |]. cbn [computed]. unfold if_less.
  now destruct Rlt_dec.
Qed.

Lemma stored_below k e : below k e -> is_double (value e) -> stored e.
Proof. now intros []. Qed.

Ltac stored_below k := apply (stored_below k); [stays_below | apply rnd_is_double].

Lemma stored_zero : stored Zero.
Proof. now apply stored_whole. Qed.

Lemma exactly_tracks e not_negative : stored e -> (not_negative = true -> 0 <= value e) ->
  tracks (exactly e not_negative) (value e).
Proof.
  intros. split; cbn [exactly high low magnitude low_size error never_negative];
    rewrite ?value_of_integer; auto using stored_abs, stored_zero, Rle_refl. linear.
Qed.

(* What must be shown of a step whose magnitude is m. *)
Lemma sized_tracks h l other exact relative not_negative L E X m :
  fit (sized h l other exact relative not_negative L E) ->
  m = (if relative then Rabs (value h) else value other) -> Rabs (value h) <= m ->
  (Rabs (value h) <= pow2 1023 -> stored h) -> (Rabs (value l) <= pow2 1023 -> stored l) ->
  stored other ->
  (sizeable m -> pair_near m (IZR L) (IZR E) (value h) (value l) X) ->
  (exact = true -> value l = 0 /\ value h = X) -> (not_negative = true -> 0 <= X) ->
  tracks (sized h l other exact relative not_negative L E) X.
Proof.
  intros [High Magnitude Modest] M Size H Low Other Near Exact Sign. cbn in High, Magnitude, Modest.
  assert (Positive : 0 <= m) by (pose proof (Rabs_pos (value h)); lra).
  assert (Range : sizeable m /\ m <= pow2 920).
  { destruct relative; [| rewrite <- (Rabs_pos_eq m) by easy]; rewrite M;
      (split; [now apply moderate_is_sizeable | apply High || apply Magnitude]). }
  specialize (Near (proj1 Range)). specialize (H (below_top _ (proj2 High) eq_refl)).
  assert (Same : value (magnitude (sized h l other exact relative not_negative L E)) = m).
  { rewrite M in *. destruct relative, not_negative; try easy. specialize (Sign eq_refl).
    pose proof (pair_near_sign Near Modest) as Close. clear - Sign Close. cbn.
    unfold within in Close. split_Rabs; lra. }
  split; rewrite ?Same; try easy; cbn.
  - apply Low, (below_top 920); [| easy]. destruct (scaled m Modest Positive). apply Rabs_le.
    linear.
  - destruct relative, not_negative; auto using stored_abs.
  - now intros ->.
Qed.

Lemma negated_tracks a X : tracks a X -> tracks (negated a) (- X).
Proof.
  intros [H L M Size Near Exact Relative _].
  assert (Low : value (low (negated a)) = - value (low a)).
  { cbn. destruct (is_exact a); [| easy]. destruct (Exact eq_refl) as [-> _]. ring. }
  split; rewrite ?Low; cbn; rewrite ?Rabs_Ropp; auto using stored_neg; try easy.
  - destruct (is_exact a); auto using stored_neg.
  - linear.
  - intros []%Exact. lra.
Qed.

Lemma absolute_tracks a X : tracks a X -> fit a -> tracks (absolute a) (Rabs X).
Proof.
  intros T F. destruct (parts_moderate T F) as (BH & BL & _).
  destruct T as [H L M Size Near Exact Relative _].
  assert (Sum : stored (Add (high a) (low a))) by stored_below 930%Z.
  assert (Kept : stored (Add (high a) Zero)) by stored_below 930%Z.
  pose proof (rnd_sum_sign _ _ (proj2 H) (proj2 L)) as Sign.
  assert (Cases : let (h, l) := (value (high (absolute a)), value (low (absolute a))) in
    value (high a) + value (low a) < 0 /\ h = - value (high a) /\ l = - value (low a) \/
    0 <= value (high a) + value (low a) /\ h = value (high a) /\ l = value (low a)).
  { cbn [absolute high low computed]. rewrite Rmult_0_l, Rplus_0_r, (rnd_double _ (proj2 H)).
    unfold if_less. destruct Rlt_dec; lra. }
  split; try (apply stored_select; auto using stored_neg; apply Sum || apply stored_zero);
    auto using Rabs_pos; clear Sign BH BL Sum Kept; cbv beta iota zeta in Cases;
    destruct Cases as [(? & -> & Low) | (? & -> & Low)]; rewrite ?Low, ?Rabs_Ropp; auto; cbn;
    clear Size Relative Low.
  1, 2: clear Exact; split_Rabs; linear.
  all: intros []%Exact; split_Rabs; lra.
Qed.

Lemma sum_tracks a b X Y : tracks a X -> fit a -> tracks b Y -> fit b -> fit (sum a b) ->
  tracks (sum a b) (X + Y).
Proof.
  intros A FA B FB F.
  destruct (parts_moderate A FA) as (? & ? & ?), (parts_moderate B FB) as (? & ? & ?).
  pose proof (sum_residual_below input 920 (high a) (high b) ltac:(easy) ltac:(easy) ltac:(easy)).
  pose proof (magnitude_sign A) as PA. pose proof (magnitude_sign B) as PB.
  destruct A as [[_ HA] _ [_ MA] SA NA EA RA PosA], B as [[_ HB] _ [_ MB] SB NB EB RB PosB].
  apply counts_modest in FA, FB. unfold sum in *.
  set (L := Z.max (low_size a) _) in *. set (E := Z.max (error a) _) in *.
  assert (Modest : modest (IZR L) (IZR E))
    by (unfold L, E; do 2 apply Z.max_case; clear - FA FB; linear).
  set (ha := value (high a)) in *. set (hb := value (high b)) in *.
  set (ma := value (magnitude a)) in *. set (mb := value (magnitude b)) in *.
  set (relative := _ || _) in *.
  set (m := if relative then Rabs (rnd (ha + hb)) else rnd (ma + mb)).
  assert (Cases : is_exact a = true /\ is_exact b = true /\ m = Rabs (rnd (ha + hb)) \/
                  m = rnd (ma + mb)).
  { unfold m. destruct relative eqn:Why; [| now right]. unfold relative in Why.
    rewrite orb_true_iff, !andb_true_iff in Why.
    destruct Why as [[] | ((PX%PosA & PY%PosB) & Ra%RA & Rb%RB)]; [now left | right].
    rewrite Ra in NA |- *. rewrite Rb in NB |- *. rewrite rnd_abs. f_equal.
    generalize (pair_near_sign NA FA) (pair_near_sign NB FB). clear - PX PY. unfold within.
    intros. split_Rabs; lra. }
  assert (Size : Rabs (rnd (ha + hb)) <= m).
  { destruct Cases as [(_ & _ & ->) | ->]; [apply Rle_refl |]. rewrite rnd_abs. apply rnd_monotonic.
    pose proof (Rabs_triang ha hb). lra. }
  apply (sized_tracks _ _ _ _ _ _ _ _ _ m F); try easy; try (intros; stored_below 940%Z).
  - intros S. cbn [computed]. rewrite value_of_sum_residual, !plus_IZR, mult_IZR by easy.
    apply sum_near; try easy. pose proof (sizeable_sign S) as Sign. fold ha hb.
    destruct Cases as [([-> <-]%EA & [-> <-]%EB & _) | M].
    + destruct (scaled m Modest Sign). clear FA FB NA NB. linear.
    + apply (pair_near_weaken (IZR L) (IZR E)) in NA, NB; try easy; try (apply IZR_le; lia).
      apply (pair_near_rescale (scale := ma + mb)); try easy; [clear - NA NB; linear |].
      pose proof (sum_error _ _ MA MB) as Error. rewrite <- M, Rabs_pos_eq in Error by easy.
      clear - Error Sign. linear.
  - intros [?%PosA ?%PosB]%andb_prop. lra.
Qed.

Lemma only_shifts_sound e x : only_shifts e = true -> is_double x -> is_double (x * value e).
Proof.
  destruct e as [| n [] | | | | | | | | | |]; try easy. rewrite value_of_integer. cbn [only_shifts].
  intros [->%Z.eqb_eq | Power%Z.eqb_eq]%orb_prop X; [rewrite Rmult_0_r; apply generic_format_0 |].
  apply generic_format_abs_inv. rewrite Rabs_mult, <- abs_IZR, Power.
  rewrite (IZR_Zpower radix2) by apply Z.log2_nonneg.
  apply times_power_is_double; [now apply generic_format_abs | apply Z.log2_nonneg].
Qed.

Lemma cross_term_error scale vanishes A B c a b : sizeable scale -> 1 <= A -> 0 <= B <= 2097152 ->
  (vanishes = true -> value a * value b = 0) ->
  within (value c) (A * u * scale) -> within (value a * value b) (B * u * scale) ->
  within (value (cross_term fused vanishes c a b) - (value c + value a * value b))
         ((A + 2 * B + 2) * u * u * scale).
Proof.
  intros S ? ? Vanishes. unfold cross_term. destruct vanishes.
  - rewrite Vanishes by easy. pose proof (sizeable_sign S).
    assert (0 <= A * scale /\ 0 <= B * scale) by (split; nra). linear.
  - rewrite value_of_plus_product. now apply plus_product_error.
Qed.

Lemma cross_term_stored vanishes i j k c a b : below k c -> is_double (value c) ->
  below i a -> below j b -> (i + j < k <= 1020)%Z ->
  below (k + 2) (cross_term fused vanishes c a b) /\
  is_double (value (cross_term fused vanishes c a b)).
Proof.
  intros. destruct vanishes; unfold cross_term, plus_product;
    (split; [stays_below | easy || apply rnd_is_double]).
Qed.

Lemma product_tracks is_square a b X Y : tracks a X -> fit a -> tracks b Y -> fit b ->
  is_moderate limit (Times false (magnitude a) (magnitude b)) = true ->
  (is_square = true -> X = Y) -> fit (product fused is_square a b) ->
  tracks (product fused is_square a b) (X * Y).
Proof.
  intros A FA B FB Range Square F.
  destruct (moderate_factors inputs Range)
    as (i & j & I%(parts_below A FA) & J%(parts_below B FB) & ?).
  destruct I as (BHA & BLA & BMA), J as (BHB & BLB & BMB).
  pose proof (Rmult_le_pos _ _ (magnitude_sign A) (magnitude_sign B)) as Sign.
  pose proof (moderate_is_sizeable (is_moderate_sound inputs Range)) as S. cbn [computed] in S.
  rewrite Rabs_pos_eq in S by easy.
  destruct A as [[_ HA] _ _ SA NA EA RA PosA], B as [[_ HB] _ _ SB NB EB RB PosB].
  apply counts_modest in FA, FB. unfold product in *. pose proof (abs_mul_le _ _ _ _ SA SB) as Size.
  set (shifts := only_shifts _ || _) in *. set (residual := if shifts then _ else _) in *.
  set (x := value (high a) * value (high b)) in *.
  set (P := value (magnitude a) * value (magnitude b)) in *.
  assert (Shifted : shifts = true -> value residual = 0 /\ rnd x = x).
  { intros Shifts. unfold residual. rewrite Shifts.
    split; [apply value_of_integer | apply rnd_double].
    unfold x. apply orb_prop in Shifts as []; [rewrite Rmult_comm |]; now apply only_shifts_sound. }
  pose proof (counts_modest _ F) as Modest. cbn [sized low_size error] in Modest.
  apply (sized_tracks _ _ _ _ _ _ _ _ _ (rnd P) F); clear F; try (intros; stored_below 940%Z).
  - destruct (is_relative a), (is_relative b); try easy. unfold P. cbn.
    now rewrite rnd_abs, Rabs_mult, RA, RB.
  - cbn [computed]. rewrite rnd_abs. now apply rnd_monotonic.
  - intros _. assert (Residual : below 1000 residual /\ is_double (value residual)).
    { unfold residual. destruct shifts; [split; [apply below_zero | apply stored_zero] |].
      split; [| destruct fused; apply rnd_is_double].
      eapply below_weaken; [apply product_residual_below; eauto |]; lia. }
    destruct (cross_term_stored (is_exact b) _ _ _ _ _ _ (proj1 Residual) (proj2 Residual) BHA BLB)
      as [First Double]; [lia |].
    destruct (cross_term_stored (is_exact a) _ _ _ _ _ _ First Double BLA BHB) as [[] ?];
      [lia | easy].
  - intros M%sizeable_sign. apply Rabs_le_inv in SA, SB, Size. clear BHA BLA BMA BHB BLB BMB RA RB.
    assert (Rounded : P <= (1 + 4 * u) * rnd P) by (clear - S Sign; rounding S P P; linear).
    revert Modest. rewrite !plus_IZR, !mult_IZR, plus_IZR. intros Modest.
    eassert (Near : pair_near P _ _ (rnd x) (value (cross_term fused (is_exact a)
      (cross_term fused (is_exact b) residual (high a) (low b)) (low a) (high b))) (X * Y)).
    { eapply (product_near _ _ _ _ _ _ _ _ _ _ _ _ _ (value residual) _ _ FA FB SA SB NA NB);
        fold x P.
      - clear - S Sign Size. now rounding S x P.
      - destruct shifts; [| now apply product_residual_error].
        destruct (Shifted eq_refl) as [-> ->]. clear - Sign. linear.
      - apply cross_term_error; [easy | lra | clear - FB; linear | intros [-> _]%EB; ring].
      - apply cross_term_error; [easy | clear - FB; linear | clear - FA; linear |].
        intros [-> _]%EA; ring. }
    clear - Near Rounded M FA FB Modest. set (La := IZR (low_size a)) in *.
    set (Lb := IZR (low_size b)) in *.
    assert (0 <= La * Lb) by (apply Rmult_le_pos; linear).
    refine (pair_near_weaken _ _ (pair_near_rescale _ Near _ M Rounded) M _ _); clear Near; linear.
  - intros [[Ea Eb]%andb_prop [Residual Exact]%Shifted]%andb_prop. rewrite Ea, Eb.
    destruct (EA Ea) as [_ <-], (EB Eb) as [_ <-]. easy.
  - intros [->%Square | [?%PosA ?%PosB]%andb_prop]%orb_prop;
      [apply Rle_0_sqr | now apply Rmult_le_pos].
Qed.

Lemma well_conditioned_tracks a X : tracks a X -> fit a -> fit (well_conditioned a) ->
  given_up input (high (well_conditioned a)) \/ tracks (well_conditioned a) X.
Proof.
  intros A FA. unfold well_conditioned. destruct (is_relative a); [now right |]. intros F.
  destruct (parts_moderate A FA) as (BH%below_abs & _).
  destruct A as [[FH H] L [FM _] Size Near Exact _ Sign]. apply counts_modest in FA.
  assert (below 11 (Const 2048 0)) by now apply below_constant.
  assert (Test : stored (Mul (Abs (high a)) (Const 2048 0))) by stored_below 940%Z.
  destruct Test as [Test _].
  destruct (Rle_or_lt (value (Mul (Abs (high a)) (Const 2048 0))) (value (magnitude a)))
    as [| Less];
    [left; now right | right].
  eapply sized_tracks; try easy; [apply Rle_refl | apply stored_zero |]. intros _.
  cbn [computed] in Less |- *. replace (2048 * pow2 0) with (pow2 11) in Less by (simpl; lra).
  rewrite rnd_double in Less by (apply times_power_is_double; auto using generic_format_abs; easy).
  change (pow2 11) with 2048 in Less. rewrite !mult_IZR. apply Rlt_le in Less.
  pose proof (Rmult_le_compat_l _ _ _ (proj1 (proj1 FA)) Less).
  pose proof (Rmult_le_compat_l _ _ _ (proj1 (proj2 FA)) Less). linear.
Qed.

Lemma relative_near {a X} : tracks a X -> fit a -> is_relative a = true ->
  pair_near (Rabs (value (high a))) (IZR (low_size a)) (IZR (error a))
            (value (high a)) (value (low a)) X /\
  (value (high a) = 0 <-> X = 0) /\ (0 < X -> 0 < value (high a)).
Proof.
  intros A F Relative. pose proof (is_near _ _ A) as Near.
  rewrite (if_relative _ _ A Relative) in Near.
  split; [easy |]. generalize (pair_near_sign Near (counts_modest _ F)). clear. unfold within.
  intros. split_Rabs; lra.
Qed.

Lemma one_for_zero_tracks a X : tracks a X -> fit a -> is_relative a = true ->
  fit (one_for_zero a) -> tracks (one_for_zero a) (one_if_zero X).
Proof.
  intros A FA Relative F. destruct (relative_near A FA Relative) as (Near & Zeros & Positive).
  destruct A as [H L _ _ _ Exact _ Sign], FA as [[Range _] _ Modest]. unfold one_for_zero in *.
  set (h := SelectLess _ _ _ _) in *.
  assert (Cases : X = 0 /\ value h = 1 \/ X <> 0 /\ value h = value (high a)).
  { cbn [h computed]. unfold if_less. pose proof (bpow_gt_0 radix2 (-1022)).
    pose proof (bpow_lt radix2 (-1022) (-960) eq_refl). change (pow2 0) with 1.
    clear Near Exact. destruct (never_negative a) in Sign |- *;
      [specialize (Sign eq_refl) | clear Sign];
      cbn [computed]; destruct Rlt_dec; split_Rabs; lra. }
  assert (stored h).
  { apply stored_select; [| now apply (below_constant input _ _ 0) | now apply stored_whole | easy].
    destruct (never_negative a) in |- *; [apply H | now apply stored_abs]. }
  unfold one_if_zero. destruct Req_EM_T, Cases as [[? Value] | [? Value]]; try easy;
    eapply sized_tracks; try easy; rewrite ?Value; auto using Rle_refl, stored_zero, Rle_0_1.
  - rewrite (proj2 Zeros), Rabs_R0 in Near by easy. rewrite Rabs_R1. clear Range Zeros. linear.
  - now intros []%Exact.
Qed.

Lemma inverse_at_most k e : pow2 k <= Rabs (value e) -> Rabs (value (Div One e)) <= pow2 (- k + 1).
Proof.
  intros. cbn [computed]. apply rnd_below. unfold Rdiv. rewrite !Rmult_1_l, Rabs_inv, bpow_opp.
  apply Rinv_le; [apply bpow_gt_0 | easy].
Qed.

Lemma inverse_tracks a X : tracks a X -> fit a -> is_relative a = true -> X <> 0 ->
  fit (inverse fused a) -> tracks (inverse fused a) (/ X).
Proof.
  intros A FA Relative Nonzero F. destruct (relative_near A FA Relative) as (Near & Zeros & _).
  assert (Divisor : value (high a) <> 0) by tauto. unfold inverse in *.
  set (q := Div One (high a)) in *.
  assert (Quotient : within (1 - value q * value (high a)) u).
  { cbn [q computed]. rewrite Rmult_1_r. apply inverse_error; [easy | apply FA]. }
  assert (Stored : stored q).
  { repeat split; try apply A; try (now apply stored_whole); try easy; [| apply rnd_is_double].
    apply (below_top 920); [apply F | easy]. }
  eapply sized_tracks; try easy; auto using Rle_refl, stored_zero.
  - (* The factors of the remainder are large and small together. *)
    intros Top. split; [| apply rnd_is_double]. split; [easy | split; [| apply Stored]].
    destruct (mag radix2 (value (high a))) as [k Size]. destruct (Size Divisor) as [Least Most].
    assert (-960 < k /\ k - 1 <= 920)%Z.
    { destruct (high_moderate _ FA) as [[|] ?]; [easy |].
      split; [apply (lt_bpow radix2) | apply (le_bpow radix2)]; lra. }
    destruct (parts_below (k := k) A FA) as (BH & BL & _).
    { rewrite (if_relative _ _ A Relative), Rabs_Rabsolu. lra. }
    assert (BQ : below (- (k - 1) + 1) q).
    { split; [apply Stored | now apply inverse_at_most]. }
    eassert (below _ (remainder_of fused One q (high a))).
    { refine (remainder_below _ _ _ _ _ _ _ _ BQ BH _); [apply below_constant; cbn |]; lia. }
    enough (Step : below 100 (minus_product fused (remainder_of fused One q (high a)) q (low a)))
      by apply Step.
    unfold minus_product. stays_below.
  - intros S. change (value (Mul ?t q)) with (rnd (value t * value q)).
    rewrite value_of_minus_product, !plus_IZR, !mult_IZR, !plus_IZR.
    apply (inverse_near _ _ _ (value (high a))); try easy; [apply FA |].
    rewrite <- (value_of_integer input 1) at 1.
    apply remainder_of_error; [apply Stored | apply A | apply sizeable_one | |];
      rewrite ?value_of_integer; clear - Quotient; linear.
  - intros ?%(if_never_negative _ _ A). apply Rlt_le, Rinv_0_lt_compat. lra.
Qed.

Lemma half_rounded_up n : IZR n / 2 <= IZR ((n + 1) / 2).
Proof.
  assert (Twice : (n <= 2 * ((n + 1) / 2))%Z) by (Z.div_mod_to_equations; lia).
  apply IZR_le in Twice. rewrite mult_IZR in Twice. lra.
Qed.

Lemma root_error x : 0 < x -> moderate x -> let q := rnd (sqrt x) in
  0 < q /\ sizeable (q * q) /\ within (x - q * q) (3 * u * (q * q)).
Proof.
  intros Positive [[| Large] _]; [lra |]. rewrite Rabs_pos_eq in Large by lra.
  pose proof (sqrt_lt_R0 x Positive) as Root. assert (S : sizeable (sqrt x)).
  { right. apply Rle_trans with (pow2 (-480)); [now apply bpow_le |].
    rewrite <- sqrt_pow2. now apply sqrt_le_1_alt. }
  rounding S (sqrt x) (sqrt x). pose proof (sqrt_sqrt x (Rlt_le _ _ Positive)).
  intros q. fold q in H. assert (Sum : within (q + sqrt x) ((2 + u) * sqrt x)) by linear.
  pose proof (within_mul H Sum). split; [linear | split; [right | linear]].
  change (-960)%Z with (5 + -965)%Z in Large. rewrite bpow_plus in Large.
  change (pow2 5) with 32 in Large. linear.
Qed.

Lemma half_inverse_error q : 0 < q -> q <= pow2 920 ->
  within (2 * rnd (rnd (1 / q) * / 2) * q - 1) (3 * u).
Proof.
  intros Positive Small. assert (Q : within q q) by linear.
  pose proof (inverse_error q ltac:(lra) ltac:(rewrite Rabs_pos_eq; lra)) as Inverse.
  set (k := rnd (1 / q)) in *. assert (Sign : 0 < k) by (unfold within, u in Inverse; nra).
  assert (S : sizeable (k * / 2)).
  { right. apply Rmult_le_reg_r with q; [easy |].
    apply Rle_trans with (pow2 (-965) * pow2 920);
      [apply Rmult_le_compat_l; auto using bpow_ge_0 |].
    rewrite <- bpow_plus. simpl bpow. linear. }
  rounding S (k * / 2) (k * / 2). pose proof (within_mul H Q). linear.
Qed.

Lemma root_tracks a X : tracks a X -> fit a -> is_relative a = true -> 0 < X ->
  fit (root fused a) -> tracks (root fused a) (sqrt X).
Proof.
  intros A FA Relative Positive F. destruct (relative_near A FA Relative) as (Near & _ & Sign).
  specialize (Sign Positive). rewrite Rabs_pos_eq in Near by lra.
  destruct (root_error _ Sign (high_moderate _ FA)) as (Q & Square & Root).
  unfold root in *. set (q := Sqrt (high a)) in *. change (rnd (sqrt _)) with (value q) in *.
  destruct (high_moderate _ F) as [[| Large] Small]; cbn [high sized] in *; [lra |].
  assert (Stored : stored q).
  { repeat split; [now apply (below_top 920) | apply A | lra | apply rnd_is_double]. }
  eapply sized_tracks; try easy; auto using Rle_refl, stored_zero, sqrt_pos.
  - intros Top. split; [| apply rnd_is_double]. split; [easy |].
    destruct (parts_moderate A FA) as (BH & BL & _). assert (BQ : below 460 q).
    { split; [apply Stored | apply rounded_at_most; [easy |]].
      rewrite Rabs_pos_eq, <- sqrt_pow2 by apply sqrt_pos.
      apply sqrt_le_1_alt, Rle_trans with (1 := Rle_abs _), BH. }
    pose proof (remainder_below _ fused 460 460 _ _ _ BH BQ BQ ltac:(lia)).
    pose proof (inverse_at_most _ _ Large) as Inverse.
    assert (below 961 (Div One q)).
    { split; [split; [now apply (below_top 961) |] | easy].
      split; [now apply stored_whole | split; [apply Stored | lra]]. }
    assert (below 0 (Const 1 (-1))) by now apply below_constant.
    enough (below 1010 (Add (remainder_of fused (high a) q q) (low a)) /\
            below 1010 (Mul (Div One q) (Const 1 (-1)))) as [[] []] by now split.
    split; stays_below.
  - rewrite Rabs_pos_eq in * by lra. intros S. pose proof (counts_modest _ FA) as Modest.
    pose proof (half_rounded_up (low_size a + 4)) as Half. rewrite <- Z.add_assoc, plus_IZR in Half.
    change (4 + 1)%Z with 5%Z in Half. set (L := ((low_size a + 5) / 2)%Z) in *.
    pose proof (half_rounded_up (error a + L * L + 5 * low_size a + 34)) as Error.
    rewrite <- (Z.add_assoc _ 34), !plus_IZR, !mult_IZR in Error.
    change (34 + 1)%Z with 35%Z in Error.
    eapply pair_near_weaken; [apply (root_near _ _ _ _ _ _ _ _ Modest Q S Square Near Root) | ..].
    + apply remainder_of_error; try apply Stored; try easy. apply sizeable_sign in Square.
      clear - Square. linear.
    + change (within (2 * rnd (rnd (1 * 1 / value q) * (1 * / 2)) * value q - 1) (3 * u)).
      rewrite !Rmult_1_l. now apply half_inverse_error.
    + lra.
    + lra.
    + destruct Modest as [[? _] _]. clear - Half Error H. nra.
Qed.

End Steps.
