(* The exact path of `angle` is right if it returns within 2^25 terms of each series. After about
   2^26, the factor 2n (2n - 1) would no longer be a double. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
Set Warnings "-ambiguous-paths,-undeclared-scope".
From Coquelicot Require Import Coquelicot.
From Interval Require Import Tactic.
From Truevec Require Import Contract Values Machine Digits Ending ExactNumbers Midpoints.
From Truevec Require Import NearestSearch ExactPath AngleSearch.
Open Scope R_scope.

(* What the series of the cosine or sine has from its term of degree k on, without its sign. *)
Fixpoint tail (k : nat) (x : R) : R :=
  match k with O => cos x | 1%nat => sin x | S (S j) => x ^ j / INR (fact j) - tail j x end.

Lemma two_at_a_time (P : nat -> Prop) : P 0%nat -> P 1%nat -> (forall k, P k -> P (S (S k))) ->
  forall k, P k.
Proof. intros ? ? ? k. enough (P k /\ P (S k)) by easy. induction k; firstorder. Qed.

Lemma tail_slope k x : is_derive (tail (S k)) x (tail k x) /\ tail (S k) 0 = 0.
Proof.
  induction k as [| | k [Slope Start]] using two_at_a_time.
  1, 2: split; [cbn; auto_derive; [easy | field] | cbn; rewrite ?sin_0, ?cos_0; field].
  change (tail (S (S (S k)))) with (fun x => x ^ S k / INR (fact (S k)) - tail (S k) x).
  split; [| rewrite Start; cbn [pow]; lra].
  apply (is_derive_minus (fun x => x ^ S k / INR (fact (S k)))); [| exact Slope].
  rewrite fact_simpl, mult_INR. assert (INR (S k) <> 0) by now apply not_0_INR.
  auto_derive; [easy |]. change (match k with O => 1 | _ => _ end) with (INR (S k)).
  field. auto using INR_fact_neq_0.
Qed.

Lemma tail_positive k : forall x, 0 < x -> 0 < tail (3 + k) x.
Proof.
  induction k; intros x X; [pose proof (sin_lt_x x X); cbn; lra |].
  destruct (MVT_cor2 (tail (S (3 + k))) (tail (3 + k)) 0 x X) as (c & Mean & C).
  - intros. apply is_derive_Reals, tail_slope.
  - rewrite (proj2 (tail_slope _ 0)), !Rminus_0_r in Mean.
    change (0 < tail (S (3 + k)) x). rewrite Mean. now apply Rmult_lt_0_compat; [apply IHk |].
Qed.

Lemma whole_double n : (0 <= n < 2 ^ 53)%Z -> is_in Binary64 (Finite (IZR n) false).
Proof.
  intros N. repeat split; [now apply IZR_le | |].
  - apply generic_format_FLT. exists (Float radix2 n 0); [unfold F2R; cbn; ring | cbn; lia | easy].
  - rewrite <- abs_IZR. apply Rlt_trans with (bpow radix2 53); [apply IZR_lt | now apply bpow_lt].
    cbn. lia.
Qed.

Lemma factor_worth n : (1 <= n <= 2 ^ 25)%Z ->
  is_worth (number_of (factor_of n)) (IZR (2 * n * (2 * n - 1))).
Proof.
  intros N. unfold factor_of, whole. rewrite !(proj2 (Z.ltb_ge _ 0)) by lia.
  cbn [v_mul xorb].
  rewrite <- mult_IZR, (round_in_format _ (Finite _ _)) by (apply whole_double; lia).
  cbn [v_sub v_neg v_add]. unfold signed. change (IZR (2 * n) + - IZR 1) with (IZR (2 * n) - 1).
  rewrite <- minus_IZR, Rcompare_Gt by (apply IZR_lt; lia).
  rewrite (round_in_format _ (Finite _ _)) by (apply whole_double; lia). cbn [v_mul xorb].
  rewrite <- mult_IZR, round_in_format; [apply double_worth |]; apply whole_double; nia.
Qed.

Lemma sign_bit_worth a x : is_worth a x -> if number_is_negative a then x <= 0 else 0 <= x.
Proof.
  intros A. destruct (Req_dec x 0) as [| N]; [case number_is_negative; lra |].
  destruct (is_negative_worth _ _ A N) as [If OnlyIf].
  destruct number_is_negative; [now apply Rlt_le, If | apply Rnot_lt_le; now intros ?%OnlyIf].
Qed.

Lemma worth_equal a x y : is_worth a x -> x = y -> is_worth a y.
Proof. now intros ? <-. Qed.

Section Series.
Variables (at_x : number) (x p q : R).
Hypotheses (X : is_worth at_x x) (x_positive : 0 < x) (q_positive : 0 < q).

Definition alternating (j : nat) : R := if Z.odd (Z.of_nat j) then -1 else 1.

Lemma series_right terms answer : forall j term excess, (Z.of_nat (j + terms) <= 2 ^ 25)%Z ->
  is_worth term (q * alternating j * x ^ (2 * j)) ->
  is_worth excess (INR (fact (2 * j)) * (q * (cos x + alternating j * tail (2 * S j) x) - p)) ->
  turns (series_turn at_x) terms (Before (Z.of_nat (S j)) term excess) = Some answer ->
  if answer then p < q * cos x else q * cos x < p.
Proof.
  induction terms; [easy |]. intros j term excess Few Term Excess. cbn [turns series_turn bind].
  set (next_term := number_product term _). set (next_excess := number_sum _ _).
  assert (Flip : alternating (S j) = - alternating j).
  { unfold alternating. rewrite Nat2Z.inj_succ, Z.odd_succ, <- Z.negb_odd. case Z.odd; cbn; lra. }
  assert (Twice : forall i, (2 * S i = S (S (2 * i)))%nat) by lia.
  assert (NextTerm : is_worth next_term (q * alternating (S j) * x ^ (2 * S j))).
  { apply (worth_equal _ _ _ (product_worth _ _ _ _ Term (negated_worth _ _
      (product_worth _ _ _ _ X X)))). rewrite Flip, Twice. cbn [pow]. ring. }
  assert (Factorial : INR (fact (2 * S j)) =
    INR (fact (2 * j)) * IZR (2 * Z.of_nat (S j) * (2 * Z.of_nat (S j) - 1))).
  { rewrite Twice, !fact_simpl, !INR_IZR_INZ, <- mult_IZR. f_equal.
    generalize (fact (2 * j)). clear. lia. }
  pose proof (INR_fact_lt_0 (2 * S j)) as Large.
  assert (NextExcess : is_worth next_excess
    (INR (fact (2 * S j)) * (q * (cos x + alternating (S j) * tail (2 * S (S j)) x) - p))).
  { apply (worth_equal _ _ _ (sum_worth _ _ _ _ (product_worth _ _ _ _ Excess
      (factor_worth (Z.of_nat (S j)) ltac:(lia))) NextTerm)).
    rewrite (Rmult_comm _ (IZR _)), <- Rmult_assoc, (Rmult_comm (IZR _)), <- Factorial.
    rewrite (Twice (S j)), Flip. revert Large. generalize (2 * S j)%nat. clear. intros.
    cbn [tail]. field. lra. }
  destruct (eqb _ _) eqn:Undecided.
  { replace (Z.of_nat (S j) + 1)%Z with (Z.of_nat (S (S j))) by lia.
    apply IHterms; [clear - Few; lia | exact NextTerm | exact NextExcess]. }
  intros Answer. replace answer with (Z.rem (Z.of_nat (S j)) 2 =? 1)%Z by congruence.
  apply sign_bit_worth in NextExcess. pose proof (tail_positive (S (2 * j)) x x_positive) as Tail.
  replace (3 + S (2 * j))%nat with (2 * S (S j))%nat in Tail by lia.
  apply (Rmult_lt_0_compat _ _ q_positive) in Tail. revert Undecided NextExcess Tail Large.
  unfold alternating. rewrite Z.rem_mod_nonneg, Zmod_odd by easy. clearbody next_excess. clear.
  case Z.odd, number_is_negative; try easy; cbn [Z.eqb Pos.eqb]; nra.
Qed.

Theorem cosine_exceeds_right terms at_p at_q answer : (Z.of_nat terms <= 2 ^ 25)%Z ->
  is_worth at_p p -> is_worth at_q q -> cosine_exceeds terms at_x at_p at_q = Some answer ->
  if answer then p < q * cos x else q * cos x < p.
Proof.
  intros Few P Q. apply (series_right terms answer 0); [easy | |].
  - apply (worth_equal _ _ _ Q). cbn. ring.
  - apply (worth_equal _ _ _ (sum_worth _ _ _ _ Q (negated_worth _ _ P))). cbn. field.
Qed.

End Series.

Definition double_pi : R := 884279719003555 * bpow radix2 (-48).

Lemma pi_between : double_pi < PI < double_pi + bpow radix2 (-52).
Proof. unfold double_pi. split; interval with (i_prec 70). Qed.

Lemma pi_worth e : (-49 <= e <= -48)%Z ->
  is_worth (number_of (v_const 884279719003555 e)) (884279719003555 * bpow radix2 e).
Proof.
  intros E. apply double_worth. assert (0 < bpow radix2 e <= 1).
  { split; [apply bpow_gt_0 | apply (bpow_le _ _ 0); lia]. }
  repeat split; [cbn; lra | |].
  - apply generic_format_FLT. exists (Float radix2 884279719003555 e); [easy | easy | cbn; lia].
  - rewrite Rabs_pos_eq by lra.
    apply Rlt_trans with (bpow radix2 53); [cbn; lra | now apply bpow_lt].
Qed.

(* No number of 54 bits lies between pi and the double nearest to it. *)
Lemma past_pi n e : (0 <= n < 2 ^ 54)%Z ->
  double_pi < IZR n * bpow radix2 e -> PI < IZR n * bpow radix2 e.
Proof.
  intros [N%IZR_le Short%IZR_lt] Past. pose proof pi_between as [_ Pi]. unfold double_pi in *.
  destruct (Z_le_gt_dec e (-53)) as [E%(bpow_le radix2) | E].
  { pose proof (bpow_gt_0 radix2 e). cbn in *. nra. }
  revert Past. replace e with (e + 52 + -52)%Z by ring.
  rewrite bpow_plus, <- Rmult_assoc, <- (IZR_Zpower _ (e + 52)), <- mult_IZR by lia.
  generalize (n * radix2 ^ (e + 52))%Z. cbn in *. intros k Past.
  assert (16 * 884279719003555 < k)%Z as K%Zlt_le_succ%IZR_le by (apply lt_IZR; cbn; lra).
  cbn in K. lra.
Qed.

Lemma midpoint_against_pi F bits : (0 <= bits)%Z -> let m := midpoint_above F bits in
  0 < m /\ (double_pi < m -> PI < m) /\ (double_pi < 2 * m -> PI < 2 * m).
Proof.
  intros B m. pose proof (size_nonnegative F _ B). pose proof (gap_positive F bits).
  split; [unfold m, midpoint_above; lra |]. pose proof (bits_parts F _ B) as (_ & Mantissa & _).
  assert (Twice : 2 * m = IZR (2 * mantissa_of F bits + 1) * gap_above F bits)
    by (unfold m, midpoint_above, size_at; rewrite plus_IZR, mult_IZR; field).
  assert (Short : (0 <= 2 * mantissa_of F bits + 1 < 2 ^ 54)%Z)
    by (destruct F; cbn [hidden_bit] in Mantissa; lia).
  split; [| rewrite Twice; now apply past_pi].
  replace m with (IZR (2 * mantissa_of F bits + 1) *
                  bpow radix2 (least_exponent F + scale_of F bits + -1)); [now apply past_pi |].
  rewrite bpow_plus, <- Rmult_assoc. fold (gap_above F bits). rewrite <- Twice. cbn. field.
Qed.

Section Angle.
Variables (terms : nat) (at_y at_x : number) (y_squared x : R).
Hypotheses (Few : (Z.of_nat terms <= 2 ^ 25)%Z) (Y : is_worth at_y y_squared) (X : is_worth at_x x).
Hypotheses (is_square : 0 <= y_squared) (off_origin : 0 < x * x + y_squared).

Definition angle_of_point : R := acos (x / sqrt (x * x + y_squared)).
Notation theta := angle_of_point.

Lemma angle_facts : x * x + - y_squared = (x * x + y_squared) * cos (2 * theta) /\
  if number_is_negative at_x then PI / 2 <= theta <= PI else 0 <= theta <= PI / 2.
Proof.
  pose proof (sqrt_lt_R0 _ off_origin) as Radius. pose proof (sqrt_sqrt _ (Rlt_le _ _ off_origin)).
  pose proof (acos_bound _ : 0 <= theta <= PI). pose proof PI_RGT_0.
  assert (Cosine : x = sqrt (x * x + y_squared) * cos theta).
  { unfold theta. set (r := sqrt _) in *. assert (x = r * (x / r)) by (field; lra).
    rewrite cos_acos; [easy |]. assert (- r <= x <= r) by nra. nra. }
  set (r := sqrt _) in *. split.
  - rewrite cos_2a_cos. replace (_ * (_ - 1)) with (2 * (r * cos theta) * (r * cos theta) - r * r)
      by (replace (x * x + y_squared) with (r * r); ring). rewrite <- Cosine. lra.
  - generalize (sign_bit_worth _ _ X). case number_is_negative; intros Sign; split; try easy;
      apply Rnot_lt_le; intro;
      [assert (Other : 0 < cos theta) by (apply cos_gt_0; lra)
      | assert (Other : cos theta < 0) by (apply cos_lt_0; lra)];
      clear - Cosine Radius Sign Other; nra.
Qed.

Lemma cosine_falls a b : 0 <= a <= PI / 2 -> 0 <= b <= PI / 2 ->
  cos (2 * a) < cos (2 * b) -> b < a.
Proof. intros A B Less. apply cos_decreasing_0 in Less; lra. Qed.

Lemma cosine_rises a b : PI / 2 <= a <= PI -> PI / 2 <= b <= PI ->
  cos (2 * a) < cos (2 * b) -> a < b.
Proof. intros A B Less. apply cos_increasing_0 in Less; lra. Qed.

Theorem order_of_angle_right F bits midpoint order : (0 <= bits)%Z ->
  is_worth midpoint (midpoint_above F bits) ->
  order_of_angle terms at_y at_x midpoint = Some order ->
  Rcompare theta (midpoint_above F bits) = order.
Proof.
  intros B M. destruct (midpoint_against_pi F _ B) as (Positive & Straight & Right).
  set (m := midpoint_above F bits) in *. clearbody m. destruct angle_facts as [Doubled Side].
  pose proof pi_between as [Pi _]. unfold order_of_angle.
  destruct (exceeds _ _ _ _) as [beyond |] eqn:Exceeds; [intros [= <-] | easy].
  enough (if beyond then m < theta else theta < m)
    by (destruct beyond; auto using Rcompare_Lt, Rcompare_Gt).
  revert Exceeds. unfold exceeds.
  rewrite (order_worth _ _ _ _ M (pi_worth (-48) ltac:(lia))).
  rewrite (order_worth _ _ _ _ M (pi_worth (-49) ltac:(lia))). fold double_pi.
  replace (_ * bpow radix2 (-49)) with (double_pi / 2) by (unfold double_pi; cbn; lra).
  assert (Greater : forall a b, is_greater (Rcompare a b) = Rlt_bool b a)
    by (intros; unfold Rlt_bool; rewrite (Rcompare_sym b); now case Rcompare).
  rewrite !Greater. clear Greater. pose proof PI_RGT_0.
  case Rlt_bool_spec; intros Half; [intros [= <-]; destruct number_is_negative; lra |].
  pose proof (product_worth _ _ _ _ X X) as Square.
  pose proof (fun answer => cosine_exceeds_right _ (m + m) _ _ (sum_worth _ _ _ _ M M) ltac:(lra)
    off_origin terms _ _ answer Few (sum_worth _ _ _ _ Square (negated_worth _ _ Y))
    (sum_worth _ _ _ _ Square Y)) as Series.
  rewrite Doubled in Series. replace (m + m) with (2 * m) in Series by ring.
  case Rlt_bool_spec; intros Quarter; destruct number_is_negative; cbn [xorb];
    try (intros [= <-]; lra); destruct cosine_exceeds as [[] |]; try discriminate; intros [= <-];
    specialize (Series _ eq_refl); apply Rmult_lt_reg_l in Series; trivial.
  1, 2: apply cosine_rises; lra.
  1, 2: apply cosine_falls; lra.
Qed.

End Angle.

Lemma search_only_asks F (one other : number -> option comparison) guess result :
  (forall m order, one m = Some order -> other m = Some order) ->
  search_nearest F one guess = Some result -> search_nearest F other guess = Some result.
Proof.
  intros Agree. assert (Beyond : forall bits answer,
    is_beyond F one bits = Some answer -> is_beyond F other bits = Some answer).
  { intros bits answer. unfold is_beyond. do 2 (case Z.ltb; [easy |]).
    do 2 (destruct (in_64_bits _); [cbn [bind] | easy]).
    do 3 (destruct (of_bits _ _); [cbn [bind] | easy]).
    destruct (one _) eqn:Answer; [now rewrite (Agree _ _ Answer) | easy]. }
  unfold search_nearest. generalize (S (Z.to_nat (2 * last_bits F + 5))). intros most.
  destruct (first_question _ _) as [q |]; [cbn [bind]; revert q | easy].
  induction most; [easy |]. intros [site bits low high stride]. cbn [turns search_turn].
  destruct (is_beyond F one bits) eqn:Answer; [rewrite (Beyond _ _ Answer); cbn [bind] | easy].
  destruct (answered _ _ _) as [[] |]; cbn [bind]; auto.
Qed.

Theorem angle_is_right_if_it_returns F terms at_y at_x y_squared x guess result :
  (Z.of_nat terms <= 2 ^ 25)%Z -> is_worth at_y y_squared -> is_worth at_x x ->
  0 <= y_squared -> 0 < x * x + y_squared -> is_unsigned guess ->
  search_nearest F (order_of_angle terms at_y at_x) guess = Some result ->
  result = round_to F (Finite (angle_of_point y_squared x) false).
Proof.
  intros Few Y X Square Off Guess Returns. set (theta := angle_of_point y_squared x).
  apply search_only_asks with (other := fun m => Some match order_of_angle terms at_y at_x m with
    | Some order => order | None => Rcompare theta (digits_value m) end) in Returns;
    [| now intros m order ->].
  rewrite (search_nearest_right F _ theta) in Returns; [congruence | apply acos_bound | | easy].
  intros m bits B M. cbn [ends_with]. destruct (order_of_angle _ _ _ _) eqn:Order.
  - revert Order. now apply order_of_angle_right.
  - now destruct M as [_ ->].
Qed.
