(* Each step of the recheck turns balls that hold its operands into one that holds its result. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Formula Facts Near Expression Range Significant Errors.
From Truevec Require Import Estimate EstimateProof Recheck ErrorFree Radii.
Open Scope R_scope.

Lemma growth_close n : is_small n = true -> 1 <= growth n <= 1.001.
Proof. intros S%small_count. pose proof (growth_linear n ltac:(lra)). unfold u in *. lra. Qed.

Lemma raised_error e T n m : e <= T * growth n -> 0 <= T -> (n <= m)%nat -> e <= T * growth m.
Proof. intros E P L%growth_le. nra. Qed.

Lemma rounding_error x X : near 1 x X -> Rabs (x - X) <= Rabs x * u.
Proof.
  intros N%near_sym%near_error. rewrite Rabs_minus_sym. unfold growth in N. simpl pow in N. lra.
Qed.

Lemma product_error a b A B ra rb g h : 1 <= g -> 1 <= h -> 0 <= ra -> 0 <= rb ->
  Rabs (a - A) <= ra * g -> Rabs (b - B) <= rb * h ->
  Rabs (a * b - A * B) <= (Rabs a * rb + (Rabs b + rb) * ra) * (g * h).
Proof.
  intros G H Pa Pb Ea Eb. replace (a * b - A * B) with (a * (b - B) + B * (a - A)) by ring.
  pose proof (Rabs_pos a). pose proof (Rabs_pos b).
  assert (S : Rabs B <= (Rabs b + rb) * h).
  { pose proof (Rabs_triang_inv B b) as T. rewrite Rabs_minus_sym in T. nra. }
  pose proof (abs_mul_le _ _ _ _ (Rle_refl (Rabs a)) Eb). pose proof (abs_mul_le _ _ _ _ S Ea).
  assert (0 <= Rabs a * (rb * h) * (g - 1)) by (repeat apply Rmult_le_pos; lra).
  eapply Rle_trans. apply Rabs_triang. lra.
Qed.

(* G is what the guard on the divisor leaves open. *)
Lemma quotient_error a b A B ea eb G : b <> 0 -> 1 <= G <= 1.001 ->
  Rabs (a - A) <= ea -> Rabs (b - B) <= eb -> 2 * eb <= Rabs b * G ->
  Rabs (a / b - A / B) <= (ea + Rabs (a / b) * eb) * (Rabs (/ b + / b) * (G * G)).
Proof.
  intros N close Ea Eb guard. pose proof (Rabs_pos_lt _ N) as P. pose proof (Rabs_triang_inv b B).
  assert (large : Rabs b <= Rabs B * (2 * (G * G))).
  { assert (1 <= (2 - G) * (G * G)) 
      by (assert (0 <= (G - 1) * (1 + G - G * G)) by (clear - close; apply Rmult_le_pos; nra); lra).
    apply Rle_trans with (Rabs b * (2 - G) / 2 * (2 * (G * G))); [|apply Rmult_le_compat_r]; nra. }
  assert (NB : B <> 0) by (intros ->; rewrite Rabs_R0 in large; lra).
  replace (a / b - A / B) with ((a - A + - (a / b * (b - B))) * / B) by (field; tauto).
  apply abs_mul_le.
  - eapply Rle_trans. apply Rabs_triang. rewrite Rabs_Ropp.
    apply Rplus_le_compat, abs_mul_le; lra.
  - replace (/ b + / b) with (2 * / b) by ring.
    rewrite Rabs_mult, !Rabs_inv, (Rabs_pos_eq 2) by lra.
    apply Rabs_pos_lt in NB. apply Rmult_le_reg_r with (Rabs b * Rabs B). nra. field_simplify; lra.
Qed.

Lemma root_error a A : 0 < a -> 0 <= A -> Rabs (sqrt a - sqrt A) <= Rabs (a - A) * / sqrt a.
Proof.
  intros P Q. pose proof (sqrt_lt_R0 _ P). pose proof (sqrt_pos A).
  replace (a - A) with ((sqrt a - sqrt A) * (sqrt a + sqrt A))
    by (pose proof (sqrt_sqrt a ltac:(lra)); pose proof (sqrt_sqrt A Q); lra).
  rewrite Rabs_mult, (Rabs_pos_eq (_ + _)) by lra. pose proof (Rabs_pos (sqrt a - sqrt A)).
  apply Rmult_le_reg_r with (sqrt a). easy. rewrite Rmult_assoc, Rinv_l by lra. nra.
Qed.

Lemma roundoff_size : size_between (-53) (-53) u.
Proof. unfold size_between. change (bpow radix2 (-53)) with u. unfold u. lra. Qed.

(* T is at least u of a value, and at most four times it. *)
Lemma size_beside low high v T :
  size_between low high v -> v * u <= T <= 4 * v -> size_between (low - 53) (high + 2) T.
Proof.
  unfold size_between, Z.sub. rewrite !bpow_plus. change (bpow radix2 (- (53))) with u.
  change (bpow radix2 2) with 4. unfold u. lra.
Qed.

Lemma limits_fit_sound L : limits_fit L = true ->
  is_small (slack L) = true /\ (-1020 <= floor L /\ ceiling L <= 1016)%Z.
Proof. unfold limits_fit. intros. now split_checks. Qed.

Ltac widen S := apply (size_wider _ _ _ _ _ S); lia.

Section Soundness.
Context {inputs_limit : input_limit}.
Variable input : nat -> R.
Hypothesis inputs : binary32_inputs input.
Variable fused : bool.
Notation computed := (computed input).
Notation finite := (finite input).
Notation given_up := (given_up input).
Notation approximates := (approximates input).

Record holds (L : limits) (a : expr * expr) (X : R) : Prop := {
  value_is_finite : finite (fst a);
  radius_is_finite : finite (snd a);
  value_size : size_between (floor L) (ceiling L) (Rabs (computed (fst a)));
  radius_size : size_between (floor L) (ceiling L) (computed (snd a));
  error : Rabs (computed (fst a) - X) <= computed (snd a) * growth (slack L) }.

Definition is_signed (a : expr * expr) : Prop :=
  2 * computed (snd a) <= Rabs (computed (fst a)) * growth 1.

Lemma zero_computed : computed zero = 0.
Proof. simpl. ring. Qed.

Lemma approximates_zero : approximates 0 zero 0.
Proof. rewrite <- zero_computed at 1. apply approximates_constant. lra. Qed.

Lemma approximates_roundoff : approximates 0 roundoff u.
Proof.
  assert (E : 1 * bpow radix2 (-53) = u) by apply Rmult_1_l.
  rewrite <- E. apply approximates_constant. rewrite E. unfold u. lra.
Qed.

Lemma size_in_range e :
  in_range e = true -> size_between (lowest e) (highest e) (Rabs (computed e)).
Proof.
  intros C. split; [|split; [apply Rabs_pos | now apply below_highest]].
  destruct (zero_or_above_lowest _ inputs _ C) as [-> | ?]; rewrite ?Rabs_R0; auto.
Qed.

Lemma fitting v k low high : limits_fit (rounded_limits v k low high) = true ->
  (-1019 <= low /\ high <= 1015 /\ -1020 <= lowest v /\ highest v <= 1016)%Z.
Proof. intros [_ fit]%limits_fit_sound. cbn [rounded_limits floor ceiling] in fit. lia. Qed.

Lemma rounded_ball v r n k low high T X : in_range v = true -> finite v ->
  approximates n r T -> (n <=? 16)%nat = true -> size_between low high T ->
  Rabs (computed v - X) <= T * growth k -> holds (rounded_limits v k low high) (v, r) X.
Proof.
  intros C V A L%Nat.leb_le S E. destruct (approximates_le _ _ _ _ _ A L) as [F N P].
  split; cbn [rounded_limits slack floor ceiling fst snd]; auto.
  - widen (size_in_range _ C).
  - widen (size_near 16 _ _ _ _ eq_refl N S).
  - apply (Rle_trans _ _ _ E). rewrite growth_add, <- Rmult_assoc. pose proof (growth_ge_1 k).
    apply Rmult_le_compat_r. lra. now apply near_size.
Qed.

Lemma approximates_radius L a X : holds L a X -> approximates 0 (snd a) (computed (snd a)).
Proof. intros [_ F _ S _]. apply approximates_itself, S. exact F. Qed.

Lemma operand_step L unguarded a X : let b := as_operand unguarded a in limits_fit L = true ->
  given_up (snd a) \/ holds L a X ->
  given_up (snd b) \/ holds L b X /\ (unguarded = false \/ snd a = zero -> is_signed b).
Proof.
  intros b fit [up | H]. { left. destruct unguarded; [|left]; exact up. }
  pose proof (approximates_radius _ _ _ H) as A. pose proof H as [V F Sv Sr E].
  destruct unguarded.
  { right. split. now split. intros [|Z]. easy. unfold is_signed. cbn [b as_operand fst snd].
    rewrite Z, zero_computed, Rmult_0_r. pose proof (growth_ge_1 1). apply Rmult_le_pos. apply Sv.
    lra. }
  destruct (approximates_add _ _ _ _ _ _ _ A A eq_refl) as [Ft N P].
  { unfold limits_fit in fit. split_checks. widen (size_add _ _ _ _ _ _ Sr Sr). }
  destruct (approximates_size _ _ V) as [Fs _ _].
  destruct (Rle_or_lt (computed (Add (snd a) (snd a))) (computed (Abs (fst a)))) as [G | G].
  2: { left. right. auto. }
  right. split.
  - split; auto. split. exact (finite_bound _ _ F). auto.
  - intros _. apply (near_size _ _ _ P) in N. pose proof (growth_ge_1 1).
    change (2 * computed (snd a) <= computed (Abs (fst a)) * growth 1). simpl max in N. nra.
Qed.

(* The exact value then has the computed one's sign. *)
Lemma signed_ball L a X : limits_fit L = true -> holds L a X -> is_signed a ->
  computed (snd a) <= 0.51 * Rabs (computed (fst a)) /\
  (computed (fst a) = 0 <-> X = 0) /\ (0 <= X -> 0 <= computed (fst a)).
Proof.
  unfold limits_fit, is_signed. intros fit [_ _ _ [_ [P _]] E] S. split_checks.
  pose proof (growth_close (slack L) ltac:(easy)) as G. unfold growth at 1, u in S.
  assert (B : Rabs (computed (fst a) - X) <= 1.001 * computed (snd a)) by (clear - E G P; nra).
  apply Rabs_le_inv in B. clear - B S P. unfold Rabs in *. destruct Rcase_abs; lra.
Qed.

Lemma opposite_step L a X : holds L a X -> holds L (ball_opposite a) (- X).
Proof.
  intros [V F Sv Sr E]. split; cbn [ball_opposite fst snd Expression.computed]; auto.
  - split; [|easy]. cbn [Expression.computed]. rewrite Rabs_Ropp. now apply finite_bound.
  - now rewrite Rabs_Ropp.
  - replace (- computed (fst a) - - X) with (- (computed (fst a) - X)) by ring.
    now rewrite Rabs_Ropp.
Qed.

Lemma sum_step A B a b X Y : let L := limits_of_sum (fst a) (fst b) A B in
  in_range (Add (fst a) (fst b)) = true -> in_range (sum_residual (fst a) (fst b)) = true ->
  limits_fit L = true -> is_double (computed (fst a)) -> is_double (computed (fst b)) ->
  holds A a X -> holds B b Y -> holds L (ball_sum a b) (X + Y).
Proof.
  intros L C D fit%fitting Da Db Ha Hb.
  pose proof (approximates_radius _ _ _ Ha) as Ra. pose proof (approximates_radius _ _ _ Hb) as Rb.
  destruct Ha as [Va _ _ Sa Ea], Hb as [Vb _ _ Sb Eb].
  assert (F : finite (sum_residual (fst a) (fst b))) by (unfold sum_residual in *; finite_steps).
  pose proof (sum_residual_is_exact _ _ _ Da Db) as lost.
  pose proof (size_add _ _ _ _ _ _ (size_in_range _ D) Sa) as S1.
  pose proof (size_add _ _ _ _ _ _ S1 Sb) as S2.
  eapply rounded_ball; [exact C | finite_steps | | | widen S2 |].
  - eapply approximates_add; [eapply approximates_add | | |];
      [exact (approximates_size _ _ F) | exact Ra | easy | widen S1 | exact Rb | easy | widen S2].
  - reflexivity.
  - apply (raised_error _ _ _ (max (slack A) (slack B))) in Ea, Eb; try lia; try apply Sa;
      try apply Sb.
    apply Rabs_le_inv in Ea, Eb. set (l := computed (sum_residual _ _)) in *.
    pose proof (growth_ge_1 (max (slack A) (slack B))) as G.
    assert (El : Rabs l <= Rabs l * growth (max (slack A) (slack B)))
      by (pose proof (Rabs_pos l) as P; clear - G P; nra).
    apply Rabs_le_inv in El. apply Rabs_le. lra.
Qed.

Lemma approximates_plus_product skipped k i j c a b C A B : let n := max k (i + j) in
  approximates k c C -> approximates i a A -> approximates j b B ->
  is_small (2 + n) = true -> moderate (C + A * B) -> (skipped = true -> B = 0) ->
  approximates (3 + n) (plus_product fused skipped c a b) (C + A * B).
Proof.
  intros n Ac Aa Ab S M Z. destruct skipped; [|now apply Radii.approximates_plus_product].
  rewrite Z, Rmult_0_r, Rplus_0_r by easy. apply (approximates_le _ _ _ _ _ Ac). unfold n. lia.
Qed.

Lemma product_loss F a b : let v := computed (Mul a b) in let p := computed a * computed b in
  in_range (Mul a b) = true -> product_fits fused F a b = true ->
  finite a -> finite b -> is_double (computed a) -> is_double (computed b) ->
  exists T, approximates 1 (lost_in_product fused F a b) T /\ Rabs (v - p) <= T <= Rabs p /\
    if polynomial F then zero_or_above (lowest (lost_in_product fused F a b)) T else T = Rabs v * u.
Proof.
  unfold product_fits. intros C fit Va Vb Da Db.
  apply andb_prop in fit as [[D short]%andb_prop low%Z.leb_le].
  pose proof (last_step _ inputs _ C) as step. cbn [unrounded] in step.
  pose proof (near_error _ _ _ step) as E. unfold growth, u in E.
  pose proof (Rabs_pos (computed a * computed b)).
  unfold lost_in_product, rounds_only_if in *. destruct (polynomial F); [destruct (rounds F)|].
  - exists (Rabs (computed (product_residual fused a b))).
    split; [|split; [|exact (zero_or_above_lowest _ inputs _ D)]].
    + apply (approximates_le _ 0); [|lia]. apply (approximates_itself _ (Abs _)), Rabs_pos.
      unfold product_residual, leading_half in *. destruct fused; finite_steps.
    + rewrite product_residual_is_exact, (Rabs_minus_sym (_ * _)); auto. lra.
      exact (above_le _ _ _ low (zero_or_above_lowest _ inputs (Times false a b) C)).
  - exists 0. split. apply (approximates_le _ 0); auto using approximates_zero. split; [|now left].
    rewrite (short_product_is_exact _ inputs), Rminus_diag_eq, Rabs_R0; auto. lra.
    now apply Z.leb_le.
  - exists (Rabs (computed (Mul a b)) * u). pose proof (Rabs_pos (computed (Mul a b))).
    split; [split | split; [split|easy]].
    + unfold roundoff in *. finite_steps.
    + replace u with (computed roundoff) by apply Rmult_1_l. exact (last_step _ inputs _ D).
    + unfold u. lra.
    + now apply rounding_error.
    + pose proof (Rabs_triang_inv (computed (Mul a b)) (computed a * computed b)). unfold u. lra.
Qed.

Lemma product_step F exact_a exact_b A B a b X Y :
  let L := limits_of_product fused F (fst a) (fst b) A B in
  in_range (Mul (fst a) (fst b)) = true -> product_fits fused F (fst a) (fst b) = true ->
  limits_fit A = true -> limits_fit B = true -> limits_fit L = true ->
  is_double (computed (fst a)) -> is_double (computed (fst b)) ->
  (exact_a = true -> computed (snd a) = 0) -> (exact_b = true -> computed (snd b) = 0) ->
  (polynomial F = false -> is_signed a /\ is_signed b) ->
  holds A a X -> holds B b Y -> holds L (ball_product fused F exact_a exact_b a b) (X * Y).
Proof.
  intros L C D fit_a fit_b fit%fitting Da Db Za Zb signs Ha Hb.
  pose proof (approximates_radius _ _ _ Ha) as Ra. pose proof (approximates_radius _ _ _ Hb) as Rb.
  pose proof (fun S => proj1 (signed_ball _ _ _ fit_a Ha S)) as small_a.
  pose proof (fun S => proj1 (signed_ball _ _ _ fit_b Hb S)) as small_b.
  destruct Ha as [Va _ Ta Sa Ea], Hb as [Vb _ Tb Sb Eb].
  destruct (product_loss _ _ _ C D Va Vb Da Db) as (T & lost & E & least).
  pose proof (not_negative _ _ _ _ lost) as PT. unfold L, limits_of_product.
  set (low := if polynomial F then _ else _) in fit |- *.
  assert (size_between low (ceiling A + ceiling B + 2)
    (T + Rabs (computed (fst a)) * computed (snd b)) /\
    size_between low (ceiling A + ceiling B + 2) (T + Rabs (computed (fst a)) * computed (snd b) +
      (Rabs (computed (fst b)) + computed (snd b)) * computed (snd a))) as [S1 S2].
  { pose proof (size_mul _ _ _ _ _ _ Ta Tb) as [_ Q0].
    pose proof (size_mul _ _ _ _ _ _ Ta Sb) as Q1.
    pose proof (size_mul _ _ _ _ _ _ Sa Tb) as Q2. pose proof (size_mul _ _ _ _ _ _ Sa Sb) as Q3.
    rewrite Rabs_mult in E. unfold size_between. rewrite (bpow_plus _ _ 2).
    change (bpow radix2 2) with 4.
    unfold low. clear - Q0 Q1 Q2 Q3 E PT least signs small_a small_b C inputs Sa Sb.
    destruct (polynomial F).
    - set (l := Z.min _ _). apply (above_le l) in least; [|unfold l; lia].
      apply (size_wider _ _ l (ceiling A + ceiling B)) in Q1, Q2, Q3; try (unfold l; lia).
      unfold size_between, zero_or_above in *. rewrite Rabs_pos_eq in least by easy.
      clear - Q0 Q1 Q2 Q3 E PT least. repeat split; lra.
    - destruct signs as [Ga%small_a Gb%small_b]. easy.
      pose proof (size_mul _ _ _ _ _ _ (size_in_range _ C) roundoff_size) as [Q _].
      rewrite <- least in Q. destruct Q1 as [_ Q1], Q2 as [_ Q2], Q3 as [_ Q3].
      unfold Z.sub. change (- (53))%Z with (-53)%Z.
      destruct Q as [Z | Q]; [|clear - Q Q0 Q1 Q2 Q3 E PT; repeat split; lra].
      assert (V : computed (Mul (fst a) (fst b)) = 0) by (apply Rabs_eq_R0; unfold u in least; lra).
      apply (near_sign _ _ _ (last_step _ inputs _ C)), Rmult_integral in V.
      destruct Sa as [_ [Pa _]], Sb as [_ [Pb _]]. rewrite Z.
      destruct V as [V | V]; rewrite V, Rabs_R0 in *;
        [replace (computed (snd a)) with 0 by lra | replace (computed (snd b)) with 0 by lra];
        clear - Q0; repeat split; lra. }
  eapply rounded_ball; [exact C | finite_steps | | | exact S2 |].
  - eapply approximates_plus_product;
      [eapply approximates_plus_product | eapply approximates_add | ..];
      [exact lost | exact (approximates_size _ _ Va) | exact Rb | easy | widen S1 | exact Zb
      | exact (approximates_size _ _ Vb) | exact Rb | easy | | exact Ra | easy | widen S2
        | exact Za].
    unfold limits_fit in fit_b. split_checks. widen (size_add _ _ _ _ _ _ Tb Sb).
  - reflexivity.
  - pose proof (product_error _ _ _ _ _ _ _ _ (growth_ge_1 _) (growth_ge_1 _)
      (not_negative _ _ _ _ Ra) (not_negative _ _ _ _ Rb) Ea Eb) as handed_on.
    rewrite <- growth_add in handed_on. pose proof (growth_ge_1 (slack A + slack B)) as G.
    destruct E as [E _]. apply Rabs_le_inv in E, handed_on.
    assert (T <= T * growth (slack A + slack B)) by (clear - G PT; nra). apply Rabs_le. lra.
Qed.

Lemma quotient_step exact_b A B a b X Y : let ball := ball_quotient fused exact_b a b in
  let L := limits_of_inexact (fst ball) (quotient_slack (slack A) (slack B)) in
  in_range (fst ball) = true -> in_range (twice_inverse (fst b)) = true ->
  limits_fit A = true -> limits_fit B = true -> limits_fit L = true ->
  (exact_b = true -> computed (snd b) = 0) -> Y <> 0 -> is_signed a -> is_signed b ->
  holds A a X -> holds B b Y -> holds L ball (X / Y).
Proof.
  intros ball L C D fit_a fit_b fit Zb NY Ga Gb Ha Hb.
  assert (G : 1 <= growth (S (slack B)) <= 1.001).
  { apply growth_close, (small_le _ _ (proj1 (limits_fit_sound _ fit))).
    cbn [L limits_of_inexact rounded_limits slack]. unfold quotient_slack. lia. }
  apply fitting in fit.
  pose proof (approximates_radius _ _ _ Ha) as Ra. pose proof (approximates_radius _ _ _ Hb) as Rb.
  destruct (signed_ball _ _ _ fit_a Ha Ga) as [small_a _].
  destruct (signed_ball _ _ _ fit_b Hb Gb) as (small_b & zero_b & _).
  assert (N : computed (fst b) <> 0) by tauto. clear zero_b.
  destruct Ha as [Va _ _ [_ [Pa _]] Ea], Hb as [Vb _ _ [_ [Pb _]] Eb].
  unfold L, ball, ball_quotient, twice_inverse in *. cbn [fst] in *. clear ball L.
  set (inverse := Div _ _) in *. set (value := Mul _ inverse) in *.
  assert (in_range inverse = true /\ in_range (Add inverse inverse) = true) as [Ci Ct].
  { clearbody inverse. cbn [in_range] in D. apply andb_prop in D as [_ D].
    split; [now split_checks | exact D]. }
  assert (Fi : finite inverse) by (unfold inverse in *; finite_steps).
  assert (Ni : near 1 (computed inverse) (/ computed (fst b))).
  { replace (/ computed (fst b)) with (unrounded input inverse) by (simpl; lra).
    now apply last_step. }
  clearbody inverse. assert (V : finite value) by (unfold value in *; finite_steps).
  assert (Nv : near 2 (computed value) (computed (fst a) / computed (fst b))).
  { apply (near_trans 1 1 _ _ _ (last_step _ inputs _ C)), (near_mul 0); auto using near_refl. }
  clearbody value.
  assert (twice :
    approximates 2 (Abs (Add inverse inverse)) (Rabs (/ computed (fst b) + / computed (fst b)))).
  { split; [finite_steps | | apply Rabs_pos].
    apply near_abs, (near_trans 1 1 _ _ _ (last_step _ inputs _ Ct)).
    destruct Ni as (f & F & E). exists f. split. easy. cbn [unrounded]. rewrite E. ring. }
  assert (own : approximates 0 (Const 3 (-53)) (3 * u)).
  { apply (approximates_constant _ 3 (-53)). change (0 <= 3 * u <= 1). unfold u. lra. }
  pose proof (quotient_error _ _ _ _ _ _ _ N G Ea Eb) as handed_on.
  pose proof (size_in_range _ C) as Sv. pose proof (not_negative _ _ _ _ twice) as PI.
  set (I := Rabs (/ _ + / _)) in *. set (q := computed (fst a) / computed (fst b)) in *.
  set (ra := computed (snd a)) in *. set (rb := computed (snd b)) in *.
  pose proof (Rabs_pos (computed value)) as Pv. set (v := Rabs (computed value)) in *.
  assert (I * Rabs (computed (fst b)) = 2 /\ I * Rabs (computed (fst a)) = 2 * Rabs q) as [Ib Ia].
  { unfold I, q. rewrite <- !Rabs_mult, <- (Rabs_pos_eq 2), <- Rabs_mult by lra.
    split; f_equal; now field. }
  pose proof (near_size _ _ _ (Rabs_pos q) (near_abs _ _ _ Nv)) as Q. fold v in Q.
  assert (B1 : 0 <= I * rb <= 1.02) by (clear - Ib small_b PI Pb; nra).
  assert (B2 : 0 <= I * ra <= 1.02 * Rabs q) by (clear - Ia small_a PI Pa; nra).
  assert (B3 : 0 <= v * (I * rb) <= v * 1.02) by (clear - B1 Pv; nra).
  assert (S1 : size_between _ _ (v * (3 * u + I * rb)))
    by (apply (size_beside _ _ _ _ Sv); unfold u; lra).
  assert (S2 : size_between _ _ (v * (3 * u + I * rb) + I * ra))
    by (apply (size_beside _ _ _ _ Sv); unfold growth, u in Q |- *; lra).
  eapply rounded_ball; [exact C | exact V | | | exact S2 |].
  - eapply approximates_plus_product;
      [eapply approximates_mul;
        [exact (approximates_size _ _ V) | eapply approximates_plus_product | ..] | ..];
      [exact own | exact twice | exact Rb | easy | | exact Zb | easy | widen S1
      | exact twice | exact Ra | easy | widen S2 | easy].
    apply (size_wider (0 - 53) (0 + 2)); try lia. apply (size_beside _ _ 1).
    unfold size_between. simpl. lra. unfold u. lra.
  - reflexivity.
  - pose proof (growth_ge_1 (slack A)) as GA. pose proof (growth_ge_1 (slack B)) as GB.
    assert (guard : 2 * (rb * growth (slack B)) <= Rabs (computed (fst b)) * growth (S (slack B))).
    { unfold is_signed in Gb. fold rb in Gb. change (S (slack B)) with (1 + slack B)%nat.
      rewrite growth_add. clear - Gb GB. nra. }
    specialize (handed_on guard). rewrite <- growth_add in handed_on.
    set (k := (slack A + (2 + slack B))%nat).
    assert (E1 : ra * growth (slack A) <= ra * growth k)
      by (apply Rmult_le_compat_l, growth_le; [easy | unfold k; lia]).
    assert (E2 : Rabs q * (rb * growth (slack B)) <= v * rb * growth k).
    { apply (raised_error _ _ (2 + slack B)); [| now apply Rmult_le_pos | unfold k; lia].
      rewrite growth_add. assert (P : 0 <= rb * growth (slack B)) by (clear - Pb GB; nra).
      clear - P Q. nra. }
    assert (E3 : Rabs (q - X / Y) <=
      (ra + v * rb) * I * growth (quotient_slack (slack A) (slack B))).
    { apply (Rle_trans _ _ _ handed_on). unfold quotient_slack. fold k. rewrite (growth_add k).
      pose proof (growth_ge_1 (S (slack B) + S (slack B))) as G2.
      set (g := growth (S _ + S _)) in *. assert (P : 0 <= I * g) by (clear - PI G2; nra).
      apply Rle_trans with ((ra + v * rb) * growth k * (I * g)); [apply Rmult_le_compat_r|]; lra. }
    apply near_sym, near_error in Nv. fold v in Nv. apply Rabs_le_inv in Nv, E3.
    pose proof (growth_ge_1 (quotient_slack (slack A) (slack B))) as G3.
    set (g := growth (quotient_slack _ _)) in *. assert (v <= v * g) by (clear - Pv G3; nra).
    unfold growth, u in Nv |- *. apply Rabs_le. lra.
Qed.

Lemma threshold_computed low high x : size_between low high x -> (-1022 <= low)%Z ->
  x = 0 /\ x < computed above_zero \/ 0 < x /\ ~ x < computed above_zero.
Proof.
  intros [S _] L%(bpow_le radix2). pose proof (bpow_gt_0 radix2 (-1022)).
  cbn [above_zero Expression.computed]. lra.
Qed.

Lemma finite_threshold : finite above_zero.
Proof.
  eapply is_finite, approximates_constant. rewrite Rmult_1_l.
  split. apply bpow_ge_0. now apply (bpow_le radix2 _ 0).
Qed.

Lemma approximates_first n a x y T : finite a -> computed a < computed above_zero ->
  approximates n x T -> approximates n (SelectLess a above_zero x y) T.
Proof.
  intros Fa L [F N P]. pose proof finite_threshold.
  assert (E : computed (SelectLess a above_zero x y) = computed x)
    by (cbn [Expression.computed] in *; unfold if_less; now destruct Rlt_dec).
  split; rewrite ?E; auto. split; [rewrite E; now apply finite_bound | auto].
Qed.

Lemma approximates_second n a x y T : finite a -> finite x -> ~ computed a < computed above_zero ->
  approximates n y T -> approximates n (SelectLess a above_zero x y) T.
Proof.
  intros Fa Fx L [F N P]. pose proof finite_threshold.
  assert (E : computed (SelectLess a above_zero x y) = computed y)
    by (cbn [Expression.computed] in *; unfold if_less; now destruct Rlt_dec).
  split; rewrite ?E; auto. split; [rewrite E; now apply finite_bound | auto].
Qed.

Lemma root_loss a : let lost := computed (lost_in_root fused a) in
  in_range (Sqrt a) = true -> in_range (lost_in_root fused a) = true ->
  (-968 <= lowest a)%Z -> 0 <= computed a ->
  0 <= lost /\ (lost = 0 -> computed (Sqrt a) = sqrt (computed a)) /\ (computed a = 0 -> lost = 0).
Proof.
  intros lost C D low P. pose proof (last_step _ inputs _ C) as root. cbn [unrounded] in root.
  assert (Dv : is_double (computed (Sqrt a)))
    by (apply generic_format_round; auto with typeclass_instances).
  assert (Ca : in_range a = true) by (cbn [in_range] in C; now split_checks).
  assert (Pv : 0 <= computed (Sqrt a)) by apply rnd_nonneg, sqrt_pos.
  pose proof (near_mul _ _ _ _ _ _ root root) as square. rewrite (sqrt_sqrt _ P) in square.
  apply (near_close 2 _ _ eq_refl P) in square.
  destruct (near_sign _ _ _ (last_step _ inputs _ D)) as [sign zero].
  unfold lost, lost_in_root in *. cbn [unrounded] in sign, zero. set (v := Sqrt a) in *.
  clearbody v.
  assert (residual : computed (product_residual fused v v) =
    computed v * computed v - computed (Mul v v)).
  { apply product_residual_is_exact; auto.
    destruct (above_le _ _ _ low (zero_or_above_lowest _ inputs _ Ca)) as [Z | large];
      [lra | right].
    change (-968)%Z with (1 + -969)%Z in large. rewrite power_plus in large. simpl (IZR _) in large.
    rewrite Rabs_pos_eq in large |- *; lra. }
  set (r := product_residual _ _ _) in *. clearbody r.
  assert (Cs : in_range (Sub (Mul v v) a) = true).
  { revert D. generalize (Sub (Mul v v) a). cbn [in_range]. intros. now split_checks. }
  destruct (near_sign _ _ _ (last_step _ inputs _ Cs)) as [_ gap]. cbn [unrounded] in gap.
  set (d := Sub _ _) in *. clearbody d.
  change (computed (Abs d) + computed (Abs r)) with (Rabs (computed d) + Rabs (computed r)) in *.
  pose proof (Rabs_pos (computed d)). pose proof (Rabs_pos (computed r)).
  split; [apply sign; lra | split]; rewrite <- zero; clear sign zero; intros Z.
  - assert (computed d = 0 /\ computed r = 0) as [?%gap ?] by (split; apply Rabs_eq_R0; lra).
    symmetry. apply sqrt_lem_1; lra.
  - assert (computed (Mul v v) = 0) by (cbn [Expression.computed]; rewrite <- rnd_0; f_equal; lra).
    rewrite (proj1 gap), residual by lra. replace (_ - _) with 0 by lra. rewrite Rabs_R0. ring.
Qed.

Lemma root_step A a X : let L := limits_of_inexact (Sqrt (fst a)) (S (slack A)) in
  in_range (Sqrt (fst a)) = true -> root_fits fused (fst a) = true ->
  limits_fit A = true -> limits_fit L = true -> 0 <= X -> is_signed a ->
  holds A a X -> holds L (ball_root fused a) (sqrt X).
Proof.
  intros L C D fit_a fit%fitting PX Ga Ha. pose proof (approximates_radius _ _ _ Ha) as Ra.
  destruct (signed_ball _ _ _ fit_a Ha Ga) as (small & _ & P). specialize (P PX).
  rewrite Rabs_pos_eq in small by easy. destruct Ha as [Va _ _ Sa Ea].
  unfold root_fits in D. apply andb_prop in D as [[[[Cl Ci]%andb_prop ?]%andb_prop ?]%andb_prop ?].
  unfold limits_fit in fit_a. split_checks.
  destruct (root_loss _ C Cl) as (Pl & exact_root & no_loss); auto.
  assert (V : finite (Sqrt (fst a))) by finite_steps.
  assert (Fl : finite (lost_in_root fused (fst a))).
  { unfold lost_in_root, product_residual, leading_half in Cl |- *. destruct fused; finite_steps. }
  pose proof (size_in_range _ Cl) as Sl. rewrite Rabs_pos_eq in Sl by easy.
  pose proof (size_add _ _ _ _ _ _ Sl Sa) as S1.
  assert (lost := approximates_add _ _ _ _ _ _ _ (approximates_itself _ _ Fl Pl) Ra eq_refl
                    ltac:(widen S1)).
  pose proof lost as [F N _]. pose proof (near_sign _ _ _ N) as [_ zero].
  pose proof Sa as [_ [Pa _]].
  destruct (threshold_computed _ _ _ (size_near 1 _ _ _ _ eq_refl N S1)) as [[Z less] | [NZ more]];
    [lia | ..].
  { apply zero in Z. rewrite Z in lost.
    eapply rounded_ball; [exact C | exact V | apply approximates_first; eassumption | easy
                         | apply size_zero |].
    replace (computed (snd a)) with 0 in Ea by lra. apply Rabs_le_inv in Ea.
    rewrite exact_root by lra. replace X with (computed (fst a)) by lra. apply Rabs_le. lra. }
  assert (positive : 0 < computed (fst a)).
  { destruct P as [|Z]. easy. symmetry in Z. pose proof (no_loss Z). lra. }
  pose proof (last_step _ inputs _ C) as root. cbn [unrounded] in root.
  pose proof (sqrt_lt_R0 _ positive) as Ps. pose proof (sqrt_sqrt _ P) as square.
  pose proof (near_close 1 _ _ eq_refl (sqrt_pos _) root) as close.
  pose proof (root_error _ _ positive PX) as handed_on. pose proof (size_in_range _ C) as Sv.
  unfold L, ball_root. set (value := Sqrt (fst a)) in *. clear L. clearbody value.
  set (s := sqrt (computed (fst a))) in *. set (r := computed (snd a)) in *.
  assert (Pv : 0 < computed value) by lra. rewrite Rabs_pos_eq in Sv by lra.
  pose proof (Rinv_0_lt_compat _ Pv) as Pi.
  assert (inverse : approximates 1 (Div (Const 1 0) value) (/ computed value)).
  { assert (computed value <> 0) by lra. split; [finite_steps | | lra].
    replace (/ computed value) with (unrounded input (Div (Const 1 0) value)) by (simpl; lra).
    now apply last_step. }
  assert (B : 0 <= r * / computed value <= computed value).
  { split. apply Rmult_le_pos; lra. apply Rmult_le_reg_r with (computed value). easy.
    rewrite Rmult_assoc, Rinv_l by lra. clear - small square close Ps. nra. }
  assert (S2 : size_between _ _ (computed value * u))
    by (apply (size_beside _ _ _ _ Sv); unfold u; lra).
  assert (S3 : size_between _ _ (computed value * u + r * / computed value))
    by (apply (size_beside _ _ _ _ Sv); unfold u; lra).
  eapply rounded_ball;
    [exact C | exact V | apply approximates_second; [exact F | exact F | exact more |]
                       | | exact S3 |].
  - eapply approximates_plus_product; [eapply approximates_mul | ..];
      [apply approximates_itself; [exact V | lra] | exact approximates_roundoff | easy | widen S2
      | exact Ra | exact inverse | easy | widen S3 | easy].
  - reflexivity.
  - pose proof (near_div 0 1 _ _ _ _ (near_refl 0 1) root) as Ni. unfold Rdiv in Ni.
    rewrite !Rmult_1_l in Ni. apply Rinv_0_lt_compat in Ps. apply near_size in Ni; [|lra].
    assert (E : Rabs (s - sqrt X) <= r * growth (slack A) * (/ computed value * growth 1)).
    { apply (Rle_trans _ _ _ handed_on), Rmult_le_compat; auto using Rabs_pos. lra. }
    apply rounding_error in root. rewrite (Rabs_pos_eq (computed value)) in root by lra.
    apply (Rle_trans _ _ (computed value * u * growth (1 + slack A))) in root.
    + change (S (slack A)) with (1 + slack A)%nat. rewrite growth_add in *.
      apply Rabs_le_inv in root, E. apply Rabs_le. lra.
    + pose proof (growth_ge_1 (1 + slack A)) as G. clear - G Pv. unfold u. nra.
Qed.

Lemma or_one_step F A a X : in_range (or_one F (fst a)) = true -> limits_fit A = true ->
  (never_negative F = true -> 0 <= X) -> is_signed a -> holds A a X ->
  holds (rounded_limits (or_one F (fst a)) (slack A) (floor A) (ceiling A))
    (or_one F (fst a), snd a) (one_if_zero X).
Proof.
  intros C fit P Ga Ha. destruct (signed_ball _ _ _ fit Ha Ga) as (_ & zero & sign).
  pose proof (approximates_radius _ _ _ Ha) as Ra. destruct Ha as [V _ _ Sa E].
  eapply rounded_ball; [exact C | | exact Ra | easy | exact Sa |].
  - unfold or_one in *. destruct (never_negative F); finite_steps.
  - rewrite or_one_computed; auto.
    + unfold one_if_zero. do 2 destruct Req_EM_T; try tauto.
      rewrite Rminus_diag_eq, Rabs_R0 by easy. exact (Rle_trans _ _ _ (Rabs_pos _) E).
    + apply (zero_or_normal _ inputs). cbn [or_one in_range] in C. now split_checks.
Qed.

Lemma leaf_step e : in_range e = true -> safe input e ->
  holds (Limits 0 (lowest e) (highest e)) (e, zero) (computed e).
Proof.
  intros C S. split; cbn [fst snd floor ceiling]; rewrite ?zero_computed;
    auto using size_in_range, size_zero. apply approximates_zero. apply Rabs_le. lra.
Qed.

End Soundness.
