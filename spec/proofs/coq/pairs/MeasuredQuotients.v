(* A quotient or root of measured pairs holds that of their values. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import BitRanges PairErrors PairTerms.
From Truevec Require Import Near Range Contract Values Machine MeasuredPairs MeasuredBall.
From Truevec Require Import MeasuredDoubles MeasuredTally MeasuredProducts MeasuredRemainders.
Open Scope R_scope.

(* A size that is not subnormal, and is only zero if the claim holds. *)
Definition vanishes_only_if (k : Z) (a : value) (claim : Prop) : Prop :=
  exists x, is k a x /\ 0 <= x /\ zero_or_above (-1022) x /\ (x = 0 -> claim).

Lemma sum_vanishes i j k a b P Q : vanishes_only_if i a P -> vanishes_only_if j b Q ->
  (i < k /\ j < k /\ 0 <= k <= 1023)%Z -> vanishes_only_if k (a + b) (P /\ Q).
Proof.
  intros (x & A & Px & Fx & Zx) (y & B & Py & Fy & Zy) K. exists (rnd (x + y)).
  destruct (grown true (-1022) x y) as (_ & Sum & Floor); eauto using is_a_double; [easy |].
  split; [evaluate | split; [apply rnd_nonneg; lra | split; [easy |]]]. cbn in Sum.
  intros Z. rewrite Z in Sum. split; [apply Zx | apply Zy]; lra.
Qed.

Lemma excess_vanishes {K a v h l r X} : ball K a v h l r X -> tame K ->
  vanishes_only_if (top K + 1) (excess_of a) (l = 0 /\ r = 0).
Proof.
  intros [_ L B _ _ _ P _ Floor Grid _ _] (T & _ & F & _). exists (rnd (Rabs l + r)).
  pose proof (Rabs_pos l). assert (Above : zero_or_above (-1022) (Rabs l + r)).
  { apply (above_le _ _ _ F). apply above_positive in Floor as [Z | ?]; [| | easy].
    - rewrite Z, Rplus_0_r. apply above_abs, multiple_above. tauto.
    - apply above_positive; lra. }
  split; [unfold excess_of; evaluate | split; [apply rnd_nonneg; lra | split]].
  - now apply rnd_above.
  - intros Z%(near_sign _ _ _ (rnd_near _ Above)). clear - Z P. split_Rabs; lra.
Qed.

Lemma remainder_vanishes k a z x y : is k a (rnd (z - x * y)) -> is_double z -> is_double x ->
  is_double y -> zero_or_above (-916) z -> Rabs (z - x * y) <= Rabs z / 4 ->
  vanishes_only_if k (v_abs a) (z = x * y).
Proof.
  intros I Z X Y Large Near. assert (Above : zero_or_above (-1022) (z - x * y)).
  { apply multiple_above, grid_sub; [now apply (multiple_le _ (-916 - 52)), double_grid |].
    destruct (Req_dec (x * y) 0) as [-> | N]; [apply multiple_0 |].
    apply Rmult_neq_0_reg in N as [Nx Ny].
    apply (grid_mul (mag radix2 x - 1 - 52) (mag radix2 y - 1 - 52));
      try (apply double_grid; [easy | right; now apply bpow_mag_le]).
    enough (-917 < mag radix2 x + mag radix2 y)%Z by lia. apply (lt_bpow radix2).
    apply Rle_lt_trans with (Rabs (x * y)).
    - unfold zero_or_above in Large. rewrite pow2_half in Large.
      change (-916 - 1)%Z with (-917)%Z in *.
      pose proof (Rmult_integral_contrapositive_currified _ _ Nx Ny) as N. clear - N Large Near.
      split_Rabs; lra.
    - rewrite bpow_plus, Rabs_mult. apply Rmult_le_0_lt_compat; auto using Rabs_pos, bpow_mag_gt. }
  eexists. split; [apply is_abs, I | split; [apply Rabs_pos | split]].
  - now apply above_abs, rnd_above.
  - intros E%Rabs_eq_R0%(near_sign _ _ _ (rnd_near _ Above)). lra.
Qed.

Lemma is_below_normal {k a x} : is k a x -> 0 <= x -> zero_or_above (-1022) x ->
  v_less a above_zero = Req_bool x 0.
Proof.
  intros I P Floor%above_positive; [| easy]. pose proof (bpow_gt_0 radix2 (-1022)).
  unfold above_zero. rewrite (is_less I (is_power (-1022) ltac:(easy))).
  case Rlt_bool_spec; case Req_bool_spec; easy || lra.
Qed.

Lemma unless_zero_cases {k a claim} : vanishes_only_if k a claim ->
  claim /\ is 0 a 0 /\ (forall b, unless_zero a b = a) \/ forall b, unless_zero a b = b.
Proof.
  intros (x & I & P & Floor & Z). unfold unless_zero, v_select_less.
  rewrite (is_below_normal I P Floor). case Req_bool_spec; [intros ->; left | now right].
  eauto using is_any_zero.
Qed.

Lemma exponent_between lowest highest x : pow2 lowest <= Rabs x <= pow2 highest ->
  exists j, (lowest < j <= highest + 1)%Z /\ pow2 (j - 1) <= Rabs x <= pow2 j.
Proof.
  intros [L U]. pose proof (bpow_gt_0 radix2 lowest).
  assert (N : x <> 0) by (intros ->; rewrite Rabs_R0 in L; lra).
  pose proof (bpow_mag_gt radix2 x). pose proof (bpow_mag_le radix2 x N).
  exists (mag radix2 x). split; [| lra]. split; [apply (lt_bpow radix2); lra |].
  enough (mag radix2 x - 1 <= highest)%Z by lia. apply (le_bpow radix2). lra.
Qed.

Lemma parts_within {K a v h l r X} j : ball K a v h l r X -> 2 * r <= Rabs h -> Rabs h <= pow2 j ->
  is j (high a) h /\ is j (low a) l /\ is j (bound a) r.
Proof.
  intros [] ? ?. pose proof (Rabs_pos h).
  repeat split; (eapply is_within; [eassumption |]); rewrite ?(Rabs_pos_eq r); unfold u in *; lra.
Qed.

Lemma quotient_above i j x y : zero_or_above i x -> y <> 0 -> Rabs y <= pow2 j ->
  zero_or_above (i - j) (x / y).
Proof.
  intros X N%Rabs_pos_lt Y. apply above_mul; [easy | right]. rewrite Rabs_inv, bpow_opp.
  now apply Rinv_le.
Qed.

Lemma is_quotient i j a b x y : is i a x -> is j b y -> pow2 (j - 1) <= Rabs y ->
  (-1022 <= i - j + 1 <= 1023)%Z -> is (i - j + 1) (a / b) (rnd (x / y)).
Proof.
  intros A B L. pose proof (bpow_gt_0 radix2 (j - 1)). apply (is_div _ _ _ _ _ _ _ A B).
  - intros ->. rewrite Rabs_R0 in L. lra.
  - replace (i - j + 1)%Z with (i + - (j - 1))%Z by lia. rewrite bpow_plus, bpow_opp.
    apply abs_mul_le; [apply (is_at_most A) |]. rewrite Rabs_inv. now apply Rinv_le.
Qed.

(* A step that lost nothing, or whose radius has its own roundoff. *)
Lemma inexact_holds K a v h l r X : tame K -> on_grid K = false -> floor K = (least K - 100)%Z ->
  is (top K - 1) (high a) h -> is (top K - 1) (low a) l -> is (top K - 1) (bound a) r ->
  v = Finite X (sign_of (high a)) -> is_consistent v -> zero_or_above (least K) X ->
  l = 0 /\ r = 0 /\ h = X \/ pow2 (floor K) <= r /\ Rabs (h + l - X) <= (1 + pow2 (slack K)) * r ->
  holds K (normalised a) v.
Proof.
  intros T Off Floor H L B -> C Least Case. apply (rough_holds false _ _ _ h l r X T); [| easy].
  pose proof (bpow_gt_0 radix2 (floor K)). split; auto.
  - rewrite above_positive; lra.
  - destruct Case as [(-> & -> & ->) | []]; [apply Rabs_le; lra | easy].
  - intros [| Z]; [congruence |]. destruct Case as [(-> & _ & ->) | ?]; [| lra].
    split; [| apply multiple_0].
    eapply multiple_le, double_grid, Least; [lia | apply (is_a_double H)].
  - intros. rewrite Req_bool_true; easy || lra.
Qed.

Lemma rnd_unless_0 fused : rnd_unless fused 0 = 0.
Proof. destruct fused; [easy | apply rnd_0]. Qed.

Ltac vanish :=
  unfold Rdiv;
  repeat progress rewrite ?Rabs_R0, ?Rmult_0_l, ?Rmult_0_r, ?Rplus_0_r, ?Rminus_0_r, ?rnd_0,
    ?rnd_unless_0.

Theorem quotient_holds fused A B a b x y ha la ra X hb lb rb Y :
  tame A -> tame B -> tame (known_quotient A B) -> (-915 <= least A /\ -1000 <= least B)%Z ->
  has_zero_sign A = true -> has_zero_sign B = true ->
  ball A a x ha la ra X -> ball B b y hb lb rb Y -> 2 * ra <= Rabs ha -> 2 * rb <= Rabs hb ->
  hb <> 0 -> holds (known_quotient A B) (quotient fused a b) (v_div x y).
Proof.
  intros Ta Tb T Least Has_a Has_b Ba Bb Sa Sb N.
  destruct (signed_ball Ba Ta Sa) as (_ & Fa & Za & _ & Sign_a).
  destruct (signed_ball Bb Tb Sb) as (Near & [| Fb] & _ & Zb & Sign_b); [easy |].
  pose proof Ba as [Ha La Ra Vx Cx Small_a Pa _ _ _ Wa _].
  pose proof Bb as [Hb' _ _ Vy Cy Small_b Pb _ _ _ _ _]. apply is_at_most in Hb'.
  destruct (exponent_between _ _ _ (conj Fb Hb')) as (j & J & Below & Above).
  destruct (parts_within j Bb Sb Above) as (Hb & Lb & Rb).
  assert (K : (0 <= top A <= 950 /\ 0 <= top B <= 950 /\ top A - least B <= 940 /\
               -922 <= least A - top B - 1)%Z) by (unfold tame in *; cbn in T; lia).
  pose proof (is_quotient _ _ _ _ _ _ Ha Hb Below ltac:(lia)) as First.
  pose proof (is_quotient _ _ _ _ _ _ (is_power 0 ltac:(easy)) Hb Below ltac:(lia)) as Inverse.
  change (pow2 0) with 1 in Inverse. fold d_one in Inverse.
  pose proof (quotient_above _ _ _ _ Fa N Hb') as Fq.
  assert (Rest : Rabs (ha - rnd (ha / hb) * hb) <= u * (Rabs (rnd (ha / hb)) * Rabs hb)).
  { replace (ha - _) with ((ha / hb - rnd (ha / hb)) * hb) by now field.
    rewrite <- Rmult_assoc. apply abs_mul_le, Rle_refl. eapply rnd_close, above_le, Fq. lia. }
  apply rnd_above in Fq; [| lia]. unfold quotient. set (q := rnd (ha / hb)) in *.
  assert (Quarter : Rabs (ha - q * hb) <= Rabs ha / 4 /\ Rabs ha <= 2 * (Rabs q * Rabs hb)).
  { clear - Rest. rewrite <- Rabs_mult in *. unfold u in *. split_Rabs; lra. }
  apply (above_le (-916)) in Fa; [| lia].
  assert (Remainder : is (top A - j + 1 + j + 2)
            (remainder_of fused (high a) (high a / high b) (high b)) (rnd (ha - q * hb))).
  { apply is_remainder; try easy; [evaluate | lia | now apply (above_le _ (-916))]. }
  set (remainder := remainder_of _ _ _ _) in *. clearbody remainder.
  assert (V : v_div x y = Finite (X / Y) (sign_of (high a / high b))).
  { unfold d_div. rewrite sign_of_rounded, (is_finite Ha), (is_finite Hb), Sign_a, Sign_b, Vx, Vy
      by easy. cbn. now rewrite !Req_bool_false by tauto. }
  set (first := (high a / high b)%d) in *. set (inverse := (d_one / high b)%d) in *.
  clearbody first inverse. clear Sign_a Sign_b.
  assert (Low : is (top A - j + 6) ((remainder + low a - times fused first (low b)) * inverse)
                  (quotient_low fused ha hb q la lb)).
  { eapply (is_mul (top A + 5)); [evaluate | eassumption | lia]. }
  pose proof (is_abs _ _ _ First) as Size. pose proof (is_power (-100) ltac:(easy)) as Roundoff.
  assert (Radius : is (top A - j + 5)
    (v_abs (inverse + inverse) * (bound a + times fused (v_abs first) (bound b)) +
     times fused (v_abs first) pair_roundoff) (quotient_radius fused hb q ra rb)).
  { eapply is_add_times; [| eassumption .. | lia].
    eapply (is_mul (2 - j) (top A + 2)); [evaluate .. | lia]. }
  assert (Fx : zero_or_above (least A - top B - 1) (X / Y)).
  { rewrite <- Z.sub_add_distr. apply quotient_above; auto. rewrite pow2_shift. simpl (IZR _).
    clear - Near Hb'. split_Rabs; lra. }
  pose proof (remainder_vanishes _ _ _ _ _ Remainder (is_a_double Ha) (is_a_double First)
                (is_a_double Hb) Fa (proj1 Quarter)) as Lost.
  apply (sum_vanishes _ _ 960 _ _ _ _) with (2 := excess_vanishes Ba Ta) in Lost; [| lia].
  apply (sum_vanishes _ _ 961 _ _ _ _) with (2 := excess_vanishes Bb Tb) in Lost; [| lia].
  destruct (common_slack _ _ _ _ _ _ _ _ _ _ _ _ _ _ Ta Tb Ba Bb) as (E & Slack & Ea & Eb).
  destruct (unless_zero_cases Lost) as [(((Exact & -> & ->) & -> & ->) & Nothing & ->) | ->];
    (eapply inexact_holds; cbn [high low bound top known_quotient floor least slack];
     [easy .. | evaluate | evaluate | | exact V | now apply div_consistent | easy |]).
  - apply (is_any_zero _ _ _ Nothing).
  - left. unfold quotient_low. rewrite (Rminus_diag_eq _ _ Exact). split; [now vanish |].
    assert (X = ha /\ Y = hb) as [-> ->] by (clear - Ea Eb; split_Rabs; lra).
    split; [easy |]. rewrite Exact. now field.
  - evaluate.
  - destruct Fa as [Z | Fa]; [left | right].
    { destruct (Za Z) as (-> & -> & ->). unfold quotient_low, quotient_radius, q. rewrite Z.
      now vanish. }
    pose proof (bpow_gt_0 radix2 (-916)).
    destruct Fq as [Z | Fq]; [rewrite Z, Rabs_R0 in Quarter; lra |]. split.
    + apply own_roundoff; [lia | | eapply Rle_trans, Fq; apply bpow_le; lia].
      apply rnd_nonneg, Rmult_le_pos, rnd_nonneg, Rplus_le_le_0_compat, rnd_unless_nonneg,
        Rmult_le_pos; auto using Rabs_pos.
    + rewrite Slack. apply quotient_error; try easy.
      * apply (Rle_trans _ _ _ Hb'), bpow_le. lia.
      * eapply Rle_trans, Fq. apply bpow_le. lia.
      * apply Rle_trans with (pow2 (-916 - 1)); [now apply bpow_le | rewrite pow2_half in Fa; lra].
      * now apply Rabs_le_inv.
Qed.

Lemma root_above k x : 0 <= x -> zero_or_above k x -> zero_or_above (k / 2) (sqrt x).
Proof.
  intros P. rewrite !above_positive by auto using sqrt_pos. intros [-> | L]; [left; apply sqrt_0 |].
  right. rewrite <- sqrt_pow2. apply sqrt_le_1_alt, Rle_trans with (2 := L), bpow_le.
  Z.div_mod_to_equations. lia.
Qed.

Section Root.
Variables (fused : bool) (A : known) (a : triple) (x : value) (h l r X : R).
Hypotheses (tame_a : tame A) (tame_root : tame (known_root A)) (sign_a : has_zero_sign A = true).
Hypotheses (ball_a : ball A a x h l r X) (signed_a : 2 * r <= Rabs h).

Lemma value_of_root : 0 <= h -> v_sqrt x = Finite (sqrt X) (sign_of (d_sqrt (high a))) /\
  is_consistent (v_sqrt x) /\ zero_or_above (least (known_root A)) (sqrt X).
Proof.
  intros P. destruct (signed_ball ball_a tame_a signed_a) as (Near & _ & _ & _ & Sign).
  assert (0 <= X) by (clear - Near P; split_Rabs; lra). destruct ball_a. split; [| split].
  - unfold d_sqrt. rewrite sign_of_rounded, (is_finite high_is), Sign, value_is by easy. cbn.
    now rewrite !Rlt_bool_false.
  - now apply sqrt_consistent.
  - apply root_above, (above_le _ (least A)); auto. lia.
Qed.

(* Its inverse is infinite, but is not used. *)
Lemma root_of_zero : h = 0 -> holds (known_root A) (root fused a) (v_sqrt x).
Proof.
  intros Z. destruct value_of_root as (V & C & Floor); [lra |].
  destruct (signed_ball ball_a tame_a signed_a) as (_ & _ & (Zl & Zr & Zx) & _); [easy |].
  pose proof ball_a as [H L B _ _ _ _ _ _ _ _ _]. rewrite Z in H. rewrite Zl in L. rewrite Zr in B.
  apply (is_any_zero _ 0) in H, L, B. assert (First : is 0 (d_sqrt (high a)) 0).
  { eapply is_equal; [apply (is_sqrt _ _ _ _ H) |]; rewrite ?sqrt_0; vanish; easy || (simpl; lra). }
  assert (Remainder := is_remainder fused 0 0 _ _ _ _ _ _ H First First ltac:(easy)
                         (or_introl eq_refl) ltac:(vanish; lra)).
  unfold root. set (lost := (_ + excess_of a)%d). assert (Lost : is 3 lost 0).
  { unfold lost, excess_of. eapply is_equal; [evaluate | now vanish]. }
  unfold unless_zero, v_select_less.
  rewrite (is_below_normal Lost (Rle_refl _) (or_introl eq_refl)), Req_bool_true by easy.
  apply (inexact_holds _ _ _ 0 0 0 (sqrt X)); cbn [high low bound]; eauto using is_any_zero.
  rewrite Zx, sqrt_0. auto.
Qed.

Theorem root_holds : (-915 <= least A)%Z -> 0 <= h ->
  holds (known_root A) (root fused a) (v_sqrt x).
Proof.
  intros Least P. destruct (Req_dec h 0) as [| N]; [now apply root_of_zero |].
  destruct (value_of_root P) as (V & C & Fx). pose proof (roughly_covered ball_a tame_a) as E.
  destruct (signed_ball ball_a tame_a signed_a) as (_ & Fa & _).
  pose proof ball_a as [Top%is_at_most _ _ _ _ Small Pr _ _ _ _ _].
  pose proof (sqrt_sqrt _ P) as Square. pose proof (sqrt_lt_R0 h ltac:(lra)) as Positive.
  pose proof (root_above _ _ P Fa) as Fq. cbn [least known_root] in Fx.
  set (m := ((least A - 1) / 2)%Z) in *. set (t := (top A / 2)%Z).
  assert (K : (0 <= t <= 475 /\ top A <= 2 * t + 1 /\ 2 * t <= top A <= 950 /\ -458 <= m)%Z)
    by (unfold tame, m, t in *; Z.div_mod_to_equations; lia).
  destruct (exponent_between m (t + 1) (sqrt h)) as (j & J & Below & Above).
  { destruct Fq; [lra |]. split; [easy |]. rewrite Rabs_pos_eq in * by lra.
    rewrite <- (sqrt_pow2 (t + 1)).
    apply sqrt_le_1_alt, (Rle_trans _ _ _ Top), bpow_le. lia. }
  destruct (parts_within (j + j) ball_a signed_a) as (H & L & B).
  { rewrite <- Square, bpow_plus. now apply abs_mul_le. }
  pose proof (is_sqrt _ _ _ _ H P Above ltac:(lia)) as First.
  pose proof (rnd_close _ (above_le (-1022) m _ ltac:(lia) Fq)) as Close.
  rewrite Rabs_pos_eq in Below by lra. apply (rnd_at_least (j - 1)) in Below; [| lia].
  pose proof (bpow_gt_0 radix2 (j - 1)). set (q := rnd (sqrt h)) in *.
  assert (Q : Rabs q = q) by (apply Rabs_pos_eq; lra). rewrite Q in Close.
  assert (Rest : within (h - q * q) (2.1 * u * (q * q))).
  { apply Rabs_le_inv in Close. assert (Sum : within (sqrt h + q) (2.1 * q)) by linear.
    pose proof (within_mul Close Sum). linear. }
  assert (Quarter : Rabs (h - q * q) <= Rabs h / 4)
    by (rewrite (Rabs_pos_eq h P); apply Rabs_le; linear).
  apply (above_le (-916)) in Fa; [| lia].
  pose proof (is_remainder fused _ _ _ _ _ _ _ _ H First First ltac:(lia)
                (above_le (-968) (-916) _ ltac:(easy) Fa) Quarter) as Remainder.
  pose proof (is_quotient _ _ _ _ _ _ (is_power 0 ltac:(easy)) First ltac:(lra) ltac:(lia))
    as Inverse.
  change (pow2 0) with 1 in Inverse. fold d_one in Inverse.
  pose proof (remainder_vanishes _ _ _ _ _ Remainder (is_a_double H) (is_a_double First)
                (is_a_double First) Fa Quarter) as Lost.
  apply (sum_vanishes _ _ 960 _ _ _ _) with (2 := excess_vanishes ball_a tame_a) in Lost; [| lia].
  unfold root. pose proof (is_power (-100) ltac:(easy)) as Roundoff.
  destruct (unless_zero_cases Lost) as [((Exact & Zl & Zr) & Nothing & Choice) | Choice];
    rewrite !Choice; clear Choice Lost.
  - apply (inexact_holds _ _ _ q 0 0 (sqrt X)); cbn [high low bound top known_root];
      fold t; try apply (is_any_zero _ _ _ Nothing); try easy; [evaluate | left].
    replace X with (q * q) by (clear - E Exact Zl Zr; split_Rabs; lra). rewrite sqrt_square; lra.
  - eapply inexact_holds; cbn [high low bound top known_root floor least slack]; fold t m;
      [easy .. | evaluate | | evaluate | exact V | easy | easy | right].
    { eapply (is_mul (j + 4) (-1)); [| now apply is_power | lia].
      eapply (is_mul (j + j + 3)); [evaluate | eassumption | lia]. }
    assert (Large : pow2 m <= q) by (eapply Rle_trans, Below; apply bpow_le; lia).
    assert (Floor : pow2 (m - 100) <=
                    rnd (rnd (r * rnd (1 / q)) + rnd_unless fused (q * pow2 (-100)))).
    { apply own_roundoff; [lia | | now rewrite Z.sub_add].
      apply rnd_nonneg, Rmult_le_pos, rnd_nonneg, Rlt_le, Rdiv_lt_0_compat; lra. }
    split; [easy |]. rewrite (Rabs_pos_eq h P) in *. eapply Rle_trans.
    + apply (root_error fused h q l r X); try easy.
      * split; [lra |]. rewrite <- Q. apply (Rle_trans _ _ _ (is_at_most First)), bpow_le. lia.
      * eapply Rle_trans, Large. apply bpow_le. lia.
      * apply Rle_trans with (pow2 (m + m)); [apply bpow_le; lia |]. rewrite bpow_plus.
        apply Rmult_le_compat; auto using bpow_ge_0.
    + pose proof (bpow_gt_0 radix2 (m - 100)) as P1. pose proof (bpow_gt_0 radix2 (slack A)) as P2.
      clear - Floor P1 P2. nra.
Qed.

End Root.
