(* A sum or product of measured pairs holds that of their values. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import BitRanges PairTerms.
From Truevec Require Import Near Range Significant Contract Values Machine.
From Truevec Require Import MeasuredPairs MeasuredBall MeasuredDoubles MeasuredTally.
Open Scope R_scope.

Definition plain_if (exact : bool) (a : triple) : Prop :=
  exact = true -> is 0 (low a) 0 /\ is 0 (bound a) 0.

Lemma plain_ball {exact K a v h l r X} : plain_if exact a -> ball K a v h l r X -> exact = true ->
  l = 0 /\ r = 0 /\ X = h.
Proof.
  intros P [] [L B]%P. rewrite (is_unique low_is L), (is_unique bound_is B) in *.
  clear - radius_covers. split_Rabs; lra.
Qed.

Section Operands.
Variables (A B : known) (a b : triple) (x y : value) (ha la ra X hb lb rb Y : R).
Hypotheses (tame_a : tame A) (tame_b : tame B).
Hypotheses (sign_a : has_zero_sign A = true) (sign_b : has_zero_sign B = true).
Hypotheses (ball_a : ball A a x ha la ra X) (ball_b : ball B b y hb lb rb Y).

Let e := pow2 (Z.max (slack A) (slack B)).

Lemma common_slack : 256 * u <= e <= / 256 /\ pow2 (next_slack A B) = 4 * e /\
  Rabs (ha + la - X) <= (1 + e) * ra /\ Rabs (hb + lb - Y) <= (1 + e) * rb.
Proof.
  split; [apply slack_range; unfold tame in *; lia |]. split; [apply (pow2_shift 2) |].
  split; [apply (covered_by _ ball_a) | apply (covered_by _ ball_b)]; lia.
Qed.

Lemma sign_of_exact_sum : ra = 0 -> rb = 0 -> X + Y = 0 ->
  sign_of x && sign_of y = Req_bool (rnd (ha + hb)) 0 && sign_of (high a + high b).
Proof.
  intros Za Zb Z. pose proof (Rabs_pos ha). pose proof (Rabs_pos hb).
  destruct (signed_ball ball_a tame_a) as (_ & _ & _ & Ha & Sa); [lra |].
  destruct (signed_ball ball_b tame_b) as (_ & _ & _ & Hb & Sb); [lra |].
  pose proof (value_is_signed ball_a). pose proof (value_is_signed ball_b).
  destruct ball_a as [Ia], ball_b as [Ib]. case Req_bool_spec; intros S.
  - rewrite (sign_of_sum Ia Ib), Sa, Sb; try easy.
    generalize (sum_close _ _ (is_a_double Ia) (is_a_double Ib)). rewrite S. clear. split_Rabs; lra.
  - destruct (sign_of x), (sign_of y); try easy. rewrite Ha, Hb, Rplus_0_l, rnd_0 in S; lra.
Qed.

Theorem sum_holds exact_a exact_b : tame (known_sum A B) -> plain_if exact_a a ->
  plain_if exact_b b -> holds (known_sum A B) (sum exact_a exact_b a b) (v_add x y).
Proof.
  intros T Pa Pb. destruct common_slack as (E & Slack & Ea & Eb). pose proof sign_of_exact_sum as S.
  pose proof (plain_ball Pa ball_a) as Za. pose proof (plain_ball Pb ball_b) as Zb. clear Pa Pb.
  destruct ball_a as [Ha La Ra Vx _ _ Pa _ Fa Ga _ _], ball_b as [Hb Lb Rb Vy _ _ Pb _ Fb Gb _ _].
  clear ball_a ball_b. set (t := Z.max (top A) (top B)). set (f := Z.min (floor A) (floor B)).
  assert (K : (top A <= t /\ top B <= t /\ 0 <= t <= 946 /\ -1022 <= f <= floor A /\
               f <= floor B)%Z) by (unfold tame in *; cbn in T; lia).
  set (gridded := on_grid A && on_grid B = true \/ ra = 0 /\ rb = 0).
  assert (G : gridded -> multiple f ha /\ multiple f la /\ multiple f hb /\ multiple f lb).
  { unfold gridded. rewrite andb_true_iff. intros ?. destruct Ga, Gb; try tauto.
    repeat split; (eapply multiple_le; [| eassumption]); lia. }
  apply (above_le f) in Fa, Fb; try lia. clear Ga Gb.
  destruct (grown true f ra rb) as (_ & Start & Floor); eauto using is_a_double; [lia |].
  cbn [rnd_unless] in *. pose proof (rnd_nonneg (ra + rb) ltac:(lra)) as P.
  assert (Can : can_tally (t + 1) f gridded (rnd (ra + rb)) (3 * e)).
  { split; [lia |]. apply above_positive in Floor; [| easy]. unfold gridded, u in *.
    clear - Floor Start E P Pa Pb. repeat split; lra. }
  assert (First : is (t + 1) (high a + high b) (rnd (ha + hb))) by evaluate.
  assert (Lost : is t (sum_residual (high a) (high b) (high a + high b)) (ha + hb - rnd (ha + hb)))
    by (apply is_sum_residual; try evaluate; lia).
  rewrite Vx, Vy.
  apply (tally_holds _ (known_sum A B) _ _ (high a + high b) (rnd (ha + hb)) _ _ (0 + 1 + 1) _ _
           (X + Y) Can T); try easy.
  - replace (X + Y) with (X - la + Y - lb + la + lb) by ring.
    apply (tally_unless _ _ _ _ _ _ _ Can _ (0 + 1)); [| easy | apply Zb |
      apply (tally_term _ _ _ _ _ _ _ Can); [evaluate | apply G | easy]].
    apply (tally_unless _ _ _ _ _ _ _ Can _ 0); [| easy | apply Za |
      apply (tally_term _ _ _ _ _ _ _ Can); [evaluate | apply G | easy]].
    exists (ha + hb - rnd (ha + hb)), (rnd (ra + rb)).
    split; cbn [high low bound]; try easy; try evaluate; [lra | |].
    + clear - E Ea Eb Start P. apply Rabs_le_inv in Ea, Eb. apply Rabs_le.
      assert ((1 + e) * (ra + rb) <= (1 + 3 * e) * rnd (ra + rb)) by (unfold u in *; nra). lra.
    + intros (? & _ & ? & _)%G. auto using grid_add, grid_sub, grid_rnd.
  - cbn. lia.
  - apply signed_consistent.
  - now left.
  - intros (? & _ & ? & _)%G. auto using grid_add, grid_rnd.
  - left. cbn. lia.
  - intros Z Z'. cbn [v_add signed sign_of]. rewrite Rcompare_Eq by easy.
    rewrite Z in Start. apply S; lra.
  - intros [-> ->]%andb_prop. cbn [unless low]. rewrite (is_finite Lost).
    apply sum_close; eauto using is_a_double.
Qed.

Hypotheses (signed_a : 2 * ra <= Rabs ha) (signed_b : 2 * rb <= Rabs hb).

Definition parts_on (i : Z) (h l r : R) : Prop := multiple i h /\ multiple i l /\ zero_or_above i r.

Lemma parts_on_finest {K c v h l r V} : ball K c v h l r V -> tame K -> parts_on (-1074) h l r.
Proof.
  intros [H%is_a_double L%is_a_double] T. split; [| split].
  1, 2: now apply multiple_format, (generic_format_FIX_FLT radix2 _ 53).
  apply (above_le _ (floor K)); [unfold tame in T; lia | easy].
Qed.

(* A factor of zero is on any grid. *)
Lemma grids_of_factors R : suits R A B = true -> op R = OMultiply ->
  polynomial R = true \/ ha * hb = 0 -> exists i j,
  (floor (known_product R A B) <= i + j /\ -969 <= i + j /\ -1074 <= i /\ -1074 <= j)%Z /\
  parts_on i ha la ra /\ parts_on j hb lb rb.
Proof.
  unfold suits. intros S Op. rewrite Op in S.
  set (i := (Z.max 0 (floor (known_product R A B)) + 1074)%Z).
  assert (parts_on i 0 0 0) by (repeat split; auto using multiple_0; now left).
  intros [P | [Z | Z]%Rmult_integral].
  - cbn. rewrite P in *. split_checks. exists (floor A), (floor B).
    split; [unfold tame in *; lia |].
    destruct ball_a, ball_b. unfold parts_on. tauto.
  - exists i, (-1074)%Z. split; [lia | split; [| apply (parts_on_finest ball_b tame_b)]].
    destruct (signed_ball ball_a tame_a signed_a) as (_ & _ & (-> & -> & _) & _); congruence.
  - exists (-1074)%Z, i. split; [lia | split; [apply (parts_on_finest ball_a tame_a) |]].
    destruct (signed_ball ball_b tame_b signed_b) as (_ & _ & (-> & -> & _) & _); congruence.
Qed.

Lemma excess_covers {K c v h l r V} : ball K c v h l r V -> tame K ->
  Rabs (h + l - V) <= (1 + e) * r -> 0 <= e ->
  is (top K + 1) (excess_of c) (rnd (Rabs l + r)) /\ 0 <= rnd (Rabs l + r) /\
  Rabs (V - h) <= (1 + e) * (1 + u) * rnd (Rabs l + r) /\
  forall i, (-1074 <= i)%Z -> parts_on i h l r -> zero_or_above i (rnd (Rabs l + r)).
Proof.
  intros [_ L Rr _ _ _ P _ _ _ _ _] [T _] E%Rabs_le_inv ?. pose proof (Rabs_pos l).
  assert (Q : 0 <= rnd (Rabs l + r)) by (apply rnd_nonneg; lra).
  split; [unfold excess_of; evaluate | split; [easy | split]].
  - pose proof (sum_close _ _ (is_a_double (is_abs _ _ _ L)) (is_a_double Rr)) as C%Rabs_le_inv.
    rewrite (Rabs_pos_eq _ Q) in C. pose proof (Rabs_le_inv l _ (Rle_refl _)).
    apply Rle_trans with ((1 + e) * (Rabs l + r)); [apply Rabs_le |]; nra.
  - intros i I (_ & ? & ?). auto using rnd_above, above_add, above_abs, multiple_above.
Qed.

Variable R : rule.
Hypotheses (is_product : op R = OMultiply) (suited : suits R A B = true).
Hypothesis tame_product : tame (known_product R A B).
Hypotheses (short_a : short (digits A) ha) (short_b : short (digits B) hb).

Let f := floor (known_product R A B).
Let gridded := polynomial R = true \/ ha * hb = 0.
Let start := if polynomial R then 0 else rnd (Rabs (rnd (ha * hb)) * pow2 (-100)).

Lemma product_floor : polynomial R = false -> zero_or_above (f + 100) (ha * hb).
Proof.
  intros P. destruct (signed_ball ball_a tame_a signed_a) as (_ & Fa & _).
  destruct (signed_ball ball_b tame_b signed_b) as (_ & Fb & _).
  eapply above_le, (above_mul _ _ _ _ Fa Fb). unfold f. cbn. rewrite P. lia.
Qed.

Lemma product_is_large : zero_or_above (-969) (ha * hb).
Proof.
  destruct (polynomial R) eqn:P.
  - destruct (grids_of_factors R) as (i & j & [_ L] & [] & []); auto.
    now apply multiple_above, (grid_mul i j).
  - eapply above_le, product_floor, P. unfold tame, f in *. lia.
Qed.

Lemma product_can_tally : can_tally (top A + top B) f gridded start (3 * e).
Proof.
  destruct common_slack as (E & _). pose proof tame_product as (T & _ & F & _). fold f in F.
  split; [unfold tame in *; cbn in T; lia |]. split; [unfold u in *; lra |].
  pose proof product_floor as Floor. unfold start, gridded.
  destruct (polynomial R); [auto with real |].
  pose proof (bpow_gt_0 radix2 (-100)). pose proof (Rabs_pos (rnd (ha * hb))).
  split; [apply rnd_nonneg; nra |]. destruct Floor as [| Large]; auto. right.
  apply rnd_at_least; [lia |]. replace f with (f + 100 + -100)%Z by lia. rewrite bpow_plus, rnd_abs.
  apply Rmult_le_compat_r, rnd_at_least; easy || lia || lra.
Qed.

Lemma highs_tallied fused : exists z, z = ha * hb - rnd (ha * hb) /\
  tallied (top A + top B) f gridded (high a * high b) (rnd (ha * hb)) start (3 * e) 0
    (product_of_highs fused R (high a) (high b)) (ha * hb) z start.
Proof.
  pose proof product_can_tally as (K & E & P & _). pose proof product_is_large as Large.
  pose proof ball_a as [Ha _ _ _ _ _ _ _ _ _ _ _]. pose proof ball_b as [Hb _ _ _ _ _ _ _ _ _ _ _].
  pose proof (proj1 tame_a). pose proof (proj1 tame_b).
  eexists. split; [reflexivity |]. split; cbn [product_of_highs high low bound]; try easy.
  - rewrite Z.add_0_r. destruct (rounds R) eqn:Rounds.
    + destruct (is_product_residual fused _ _ _ _ _ _ Ha Hb) as (z & Z & _ & <-); auto. lia.
    + rewrite rnd_double, Rminus_diag_eq; auto using is_zero.
      apply short_format; [| now apply (above_le _ (-969))].
      eapply short_le, (short_mul _ _ _ _ short_a short_b). generalize suited. unfold suits.
      rewrite is_product, Rounds. now intros [_ ?%Z.leb_le]%andb_prop.
  - unfold start. destruct (polynomial R); [apply is_zero |].
    eapply (is_mul (top A + top B)); [evaluate | now apply is_power | lia].
  - apply Rle_refl.
  - apply Rabs_le. unfold u. nra.
  - intros G. destruct (grids_of_factors R) as (i & j & [L _] & [] & []); auto.
    split; [apply grid_sub; [| apply grid_rnd]; now apply (grid_mul i j) | left].
    unfold start. destruct G as [-> | ->]; [easy |].
    rewrite rnd_0, Rabs_R0, Rmult_0_l, rnd_0. now case polynomial.
Qed.

Theorem product_holds fused : plain_if (a_exact R) a -> plain_if (b_exact R) b ->
  holds (known_product R A B) (product fused R a b) (v_mul x y).
Proof.
  intros Pa Pb. destruct common_slack as (E & Slack & Ea & Eb). pose proof product_can_tally as Can.
  pose proof (plain_ball Pa ball_a) as Za. pose proof (plain_ball Pb ball_b) as Zb. clear Pa Pb.
  destruct (highs_tallied fused) as (z & -> & First). pose proof Can as (K & _).
  assert (Pe : 0 <= e) by (unfold u in *; lra).
  destruct (excess_covers ball_a tame_a Ea Pe) as (Xa & Qa & Ca & Fa).
  destruct (excess_covers ball_b tame_b Eb Pe) as (Xb & Qb & Cb & Fb).
  pose proof ball_a as [Ha La Ra Vx Cx _ Pa _ _ _ Wa _].
  pose proof ball_b as [Hb Lb Rb Vy Cy _ Pb _ _ _ Wb _].
  pose proof (proj1 tame_a) as Ta. pose proof (proj1 tame_b) as Tb.
  pose proof (grids_of_factors R suited is_product) as G. fold f gridded in G.
  assert (Doubt : forall w d r, Rabs d <= (1 + e) * r -> 0 <= r ->
                  Rabs (w * - d) <= (1 + 3 * e) * (Rabs w * r)).
  { clear - Pe. intros w d r D P. rewrite Rabs_mult, Rabs_Ropp. pose proof (Rabs_pos w).
    assert (Rabs d <= (1 + 3 * e) * r) by nra. nra. }
  assert (V : v_mul x y = Finite (X * Y) (xorb (sign_of x) (sign_of y))) by now rewrite Vx, Vy.
  apply (tally_holds _ (known_product R A B) _ _ (high a * high b) (rnd (ha * hb)) _ _
           (0 + 2 + 1 + 2 + 1 + 1) _ _ (X * Y) Can tame_product); try easy.
  - replace (X * Y) with (ha * hb + ha * lb + ha * - (hb + lb - Y) + la * hb +
                          hb * - (ha + la - X) + (X - ha) * (Y - hb)) by ring.
    apply (tally_unless _ _ _ _ _ _ _ Can _ (0 + 2 + 1 + 2 + 1)); [| easy | |].
    apply (tally_unless _ _ _ _ _ _ _ Can _ (0 + 2 + 1 + 2)); [| easy | |].
    apply (tally_unless _ _ _ _ _ _ _ Can _ (0 + 2 + 1)); [| easy | |].
    apply (tally_unless _ _ _ _ _ _ _ Can _ (0 + 2)); [| easy | |].
    apply (tally_unless _ _ _ _ _ _ _ Can _ 0); [eexists _, _; exact First | easy | |].
    1, 3: intros (-> & _ & ?)%Zb; clear - H; nra.
    3, 5: intros (-> & _ & ?)%Za; clear - H; nra.
    5: intros [(_ & _ & ?)%Za | (_ & _ & ?)%Zb]%orb_prop; clear - H; nra.
    + apply (tally_product _ _ _ _ _ _ _ Can _ _ _ _ _ _ _ _ _ _ Ha Lb); [lia |].
      intros (i & j & [] & (? & _) & (_ & ? & _))%G.
      split; [| apply multiple_above]; now apply (grid_mul i j).
    + apply (tally_doubt _ _ _ _ _ _ _ Can _ _ _ _ _ _ _ _ _ _ _ (is_abs _ _ _ Ha) Rb);
        auto using Rabs_pos; [lia |].
      intros (i & j & [L _] & (?%multiple_above%above_abs & _) & (_ & _ & ?))%G.
      now apply (above_le _ _ _ L), above_mul.
    + apply (tally_product _ _ _ _ _ _ _ Can _ _ _ _ _ _ _ _ _ _ La Hb); [lia |].
      intros (i & j & [] & (_ & ? & _) & (? & _))%G.
      split; [| apply multiple_above]; now apply (grid_mul i j).
    + apply (tally_doubt _ _ _ _ _ _ _ Can _ _ _ _ _ _ _ _ _ _ _ (is_abs _ _ _ Hb) Ra);
        auto using Rabs_pos; [lia |].
      intros (i & j & [L _] & (_ & _ & ?) & (?%multiple_above%above_abs & _))%G.
      rewrite Rmult_comm. now apply (above_le _ _ _ L), above_mul.
    + apply (tally_doubt _ _ _ _ _ _ _ Can _ _ _ _ _ _ _ _ _ _ _ Xa Xb); try easy; [lia | |].
      * intros (i & j & (L & _ & ? & ?) & ? & ?)%G. apply (above_le _ _ _ L), above_mul; auto.
      * apply (Rle_trans _ _ _ (abs_mul_le _ _ _ _ Ca Cb)).
        pose proof (Rmult_le_pos _ _ Qa Qb) as Q.
        assert ((1 + e) * (1 + u) * ((1 + e) * (1 + u)) <= 1 + 3 * e)
          by (clear - E; unfold u in *; nra).
        apply (Rmult_le_compat_r _ _ _ Q) in H. lra.
  - cbn. lia.
  - evaluate.
  - now rewrite V.
  - now apply mul_consistent.
  - now left.
  - intros (i & j & [] & [] & [])%G. now apply grid_rnd, (grid_mul i j).
  - cbn. destruct (polynomial R); [left; lia | right; apply above_mul; auto].
  - intros _ Z. destruct (signed_ball ball_a tame_a signed_a) as (_ & _ & _ & Na & Sa).
    destruct (signed_ball ball_b tame_b signed_b) as (_ & _ & _ & Nb & Sb).
    replace (ha * hb) with 0 by (apply Rmult_integral in Z as [->%Na | ->%Nb]; ring).
    unfold d_mul. rewrite rnd_0, Req_bool_true, sign_of_rounded, V, <- Sa, <- Sb by easy.
    now rewrite (is_finite Ha), (is_finite Hb).
  - intros [-> ->]%andb_prop. cbn [unless orb]. destruct First as [_ _ L _ _ _ _].
    rewrite (is_finite L). now apply rnd_close, (above_le _ (-969)), product_is_large.
Qed.

End Operands.
