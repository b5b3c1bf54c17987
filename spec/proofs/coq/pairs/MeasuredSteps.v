(* Each step in measured pairs stands for the contract's step, on any operands. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import BitRanges PairTerms.
From Truevec Require Import Near Range Significant Contract Values Machine MeasuredPairs.
From Truevec Require Import MeasuredBall MeasuredDoubles MeasuredTally MeasuredProducts.
From Truevec Require Import MeasuredQuotients.
Open Scope R_scope.

(* An operand that makes the next rounded step give up. *)
Definition spoilt (exact : bool) (a : triple) : Prop :=
  if exact then not_finite (high a) else gave_up a.

Lemma normalised_gives_up a : not_finite (high a) \/ not_finite (low a) \/ bound a = NaN ->
  gave_up (normalised a).
Proof.
  intros [H | [L | B]]; [left | left | now right];
    apply sum_residual_not_finite; [now left | right].
  apply sum_not_finite. right. now destruct (low a).
Qed.

Lemma stays_given_up skipped change a : (gave_up a -> gave_up (change a)) -> gave_up a ->
  gave_up (unless skipped change a).
Proof. destruct skipped; auto. Qed.

Lemma normalised_keeps a : gave_up a -> gave_up (normalised a).
Proof. intros G. apply normalised_gives_up. right. destruct G as [-> |]; auto. now left. Qed.

Lemma add_to_low_keeps term a : gave_up a -> gave_up (add_to_low term a).
Proof. intros [N | N]; [left | right]; cbn [add_to_low low bound]; now rewrite N. Qed.

Lemma widen_keeps fused x y a : gave_up a -> gave_up (widen fused x y a).
Proof. intros [N | N]; [now left | right]. cbn [widen with_bound bound]. now rewrite N. Qed.

Lemma add_product_keeps fused x y a : gave_up a -> gave_up (add_product_to_low fused x y a).
Proof.
  intros G. apply add_to_low_keeps. destruct G as [N | N]; [now left | right].
  cbn [with_bound bound]. now rewrite N.
Qed.

Ltac after_giving_up :=
  apply stays_given_up;
  [apply normalised_keeps || apply add_to_low_keeps || apply widen_keeps ||
   apply add_product_keeps |].

Lemma sum_gives_up exact_a exact_b a b : spoilt exact_a a \/ spoilt exact_b b ->
  gave_up (sum exact_a exact_b a b).
Proof.
  intros [S | S]; [destruct exact_a | destruct exact_b]; cbn [spoilt] in S; unfold sum.
  1, 3: do 3 after_giving_up; left; apply sum_residual_not_finite; auto using sum_not_finite.
  all: destruct S as [-> | ->]; [| do 3 after_giving_up; right; now autorewrite with nan].
  - do 2 after_giving_up. left. apply add_nan.
  - after_giving_up. left. apply add_nan.
Qed.

Lemma product_gives_up fused R a b : spoilt (a_exact R) a \/ spoilt (b_exact R) b ->
  a_exact R && b_exact R && negb (rounds R) = false -> gave_up (product fused R a b).
Proof.
  intros S Rounds. unfold product.
  assert (Cases : (not_finite (high a) \/ not_finite (high b)) \/
                  a_exact R = false /\ gave_up a \/ b_exact R = false /\ gave_up b)
    by (destruct (a_exact R), (b_exact R); cbn in S; tauto).
  clear S. destruct Cases as [N | [[-> [-> | ->]] | [-> [-> | ->]]]].
  - destruct (a_exact R && b_exact R).
    + do 6 after_giving_up. left. cbn [product_of_highs low]. destruct (rounds R); [| easy].
      now apply product_residual_not_finite.
    + apply normalised_gives_up. left. apply product_not_finite in N.
      now destruct (a_exact R), (b_exact R).
  - do 3 after_giving_up. left. apply add_nan.
  - do 2 after_giving_up. right. cbn [unless widen with_bound bound]. now autorewrite with nan.
  - do 5 after_giving_up. left. cbn [unless add_product_to_low add_to_low low].
    now autorewrite with nan.
  - do 4 after_giving_up. right. cbn [unless widen with_bound bound]. now autorewrite with nan.
Qed.

Lemma difference_not_finite a b : not_finite a \/ not_finite b -> not_finite (a - b).
Proof. intros N. apply sum_not_finite. destruct b; tauto. Qed.

Lemma remainder_not_finite fused a b c : not_finite a \/ not_finite c ->
  not_finite (remainder_of fused a b c).
Proof.
  destruct fused; cbn [remainder_of]; intros [];
    auto 8 using difference_not_finite, exact_product_not_finite, product_not_finite.
Qed.

Lemma quotient_gives_up fused exact_a exact_b a b : spoilt exact_a a \/ spoilt exact_b b ->
  gave_up (quotient fused a b).
Proof.
  intros S. apply normalised_gives_up. right. cbn [low bound]. unfold excess_of.
  destruct S as [S | S]; [destruct exact_a | destruct exact_b]; cbn [spoilt] in S.
  1, 3: left; auto 10 using product_not_finite, difference_not_finite, sum_not_finite,
          remainder_not_finite.
  all: destruct S as [-> | ->]; [left | right]; now autorewrite with nan.
Qed.

Lemma root_gives_up fused exact a : spoilt exact a -> gave_up (root fused a).
Proof.
  intros S. apply normalised_gives_up. cbn [high low bound]. unfold excess_of. destruct exact.
  - left. cbn in S. now destruct (high a) as [| [] |].
  - right. destruct S as [-> | ->]; [left | right]; now autorewrite with nan.
Qed.

Lemma operand_cases {K a v} : stands_for K a v ->
  plain_if (is_exact K) a /\
  (spoilt (is_exact K) a \/ holds K a v /\ short (digits K) (real_of (high a))).
Proof.
  unfold stands_for, is_exact, digits, plain_if. destruct (exact_bits K); cbn [spoilt].
  - intros (-> & L & B & H). unfold not_finite. destruct (is_finite_value v); auto.
  - intros [G | H]; split; auto; try easy. right. split; [easy |].
    destruct H as (h & l & r & X & [H]). rewrite (is_finite H).
    now apply (format_short (-1074)), (is_a_double H).
Qed.

Lemma guarded_cases {K a v} : stands_for K a v -> tame K ->
  spoilt (is_exact K) (as_operand (is_exact K) a) \/
  as_operand (is_exact K) a = a /\
  exists h l r X, ball K a v h l r X /\ 2 * r <= Rabs h /\ short (digits K) h.
Proof.
  intros [Plain [S | [(h & l & r & X & B) Short]]]%operand_cases [T _].
  { left. destruct (is_exact K); [easy |]. destruct S as [| N]; [now left | right].
    cbn. rewrite N. unfold v_select_less. now case v_less. }
  pose proof B as [H _ Radius _ _ _ _ _ _ _ _ _]. rewrite (is_finite H) in Short.
  assert (Twice : is (top K + 1) (bound a + bound a) (2 * r))
    by (rewrite <- double_twice by apply (is_a_double Radius); evaluate).
  unfold as_operand, v_select_less. rewrite (is_less (is_abs _ _ _ H) Twice).
  destruct (is_exact K); [| case Rlt_bool_spec; [left; now right |]]; right;
    (split; [now destruct a | exists h, l, r, X; split; [| split]; try easy]).
  destruct (plain_ball Plain B eq_refl) as (_ & -> & _). rewrite Rmult_0_r. apply Rabs_pos.
Qed.

Lemma opposite_holds K a v : holds K a v -> holds K (opposite a) (v_neg v).
Proof.
  intros (h & l & r & X & []). exists (- h), (- l), r, (- X).
  split; cbn [opposite high low bound]; rewrite ?Rabs_Ropp; auto using is_neg, neg_consistent.
  - now rewrite value_is.
  - now replace (- h + - l - - X) with (- (h + l - X)) by ring; rewrite Rabs_Ropp.
  - intros []%parts_on_grid. split; now apply multiple_opp.
  - intros [-> | ?]%value_floor; [left; ring | right; now rewrite Rabs_Ropp].
  - intros. rewrite (is_finite high_is), value_is. cbn. f_equal. apply zero_sign; easy || lra.
Qed.

Lemma size_holds K a v : holds K a v -> holds K (size a) (v_abs v).
Proof.
  intros (h & l & r & X & []). exists (Rabs h), (if Rlt_bool h 0 then - l else l), r, (Rabs X).
  split; cbn [size high low bound]; rewrite ?Rabs_Rabsolu;
    auto using is_abs, abs_consistent, above_abs.
  - unfold v_select_less, d_zero. rewrite (is_less high_is (is_zero 0 0)).
    case Rlt_bool; auto using is_neg.
  - now rewrite value_is.
  - case Rlt_bool; now rewrite ?Rabs_Ropp.
  - eapply Rle_trans, radius_covers. eapply Rle_trans, Rabs_triang_inv2. right. do 2 f_equal.
    clear - low_is_small. unfold u in *. case Rlt_bool_spec; split_Rabs; lra.
  - intros []%parts_on_grid. unfold Rabs. case Rcase_abs; case Rlt_bool; split; trivial;
      now apply multiple_opp.
  - intros. now rewrite (is_finite high_is), value_is.
Qed.

Lemma opposite_stands_for K a v : stands_for K a v -> stands_for K (opposite a) (v_neg v).
Proof.
  unfold stands_for. destruct (exact_bits K).
  - intros (<- & L%is_neg & B & H). rewrite Ropp_0 in L. repeat (split; [easy |]).
    destruct (high a); try easy. intros []%H.
    split; [now apply opposite_holds | now apply short_opp].
  - intros [[N | N] | H]; auto using opposite_holds; left; [left | right]; cbn; now rewrite N.
Qed.

Lemma size_stands_for K a v : stands_for K a v -> stands_for K (size a) (v_abs v).
Proof.
  unfold stands_for, gave_up. cbn [size high low bound]. unfold v_select_less.
  destruct (exact_bits K).
  - intros (<- & L & B & H). split; [easy | split; [| split; [easy |]]].
    { case v_less; [rewrite <- Ropp_0; now apply is_neg | easy]. }
    intros Fin. destruct H as [H%size_holds Short]; [now destruct (high a) | split; [easy |]].
    destruct (high a); try easy. cbn. unfold Rabs. case Rcase_abs; auto using short_opp.
  - intros [[-> | N] | H]; auto using size_holds. left. left. now case v_less.
Qed.

Lemma or_one_holds never_negative K a v h l r X : tame K -> ball K a v h l r X -> 2 * r <= Rabs h ->
  (never_negative = true -> 0 <= X) ->
  holds (known_or_one K) (or_one never_negative a) (v_one_if_zero v).
Proof.
  intros T B Signed Sign. destruct (signed_ball B T Signed) as (Near & Floor & Zh & Zx & _).
  destruct B, T as (Top & Least & _). apply (above_le (-1022)) in Floor; [| lia].
  assert (Test : v_less (if never_negative then high a else v_abs (high a)) above_zero =
                 Req_bool (Rabs h) 0).
  { apply (@is_below_normal (top K)); auto using Rabs_pos, above_abs.
    destruct never_negative; [| now apply is_abs]. rewrite Rabs_pos_eq; [easy |].
    specialize (Sign eq_refl). clear - Sign Near. split_Rabs; lra. }
  unfold or_one, v_select_less, v_one_if_zero. rewrite Test.
  replace (v_equal v (whole 0)) with (Req_bool X 0) by now rewrite value_is.
  case Req_bool_spec; [intros (-> & -> & ->)%Rabs_eq_R0%Zh | intros N].
  - rewrite Req_bool_true by easy. exists 1, 0, 0, 1.
    split; cbn [known_or_one top least floor slack high low bound]; rewrite ?Rabs_R0, ?Rabs_R1;
      try easy; try (cbn; unfold u; lra).
    + now apply (is_le 0), Top; apply (is_power 0).
    + apply Rabs_le. lra.
    + now left.
    + split; [apply (multiple_le _ 0); [lia | exists 1%Z; cbn; ring] | apply multiple_0].
    + right. rewrite Rabs_R1. apply (bpow_le radix2 _ 0). lia.
  - assert (h <> 0) by (intros ->; now rewrite Rabs_R0 in N). rewrite Req_bool_false by tauto.
    exists h, l, r, X. split; cbn [known_or_one top least floor slack on_grid]; try easy.
    + eapply above_le, radius_floor. lia.
    + intros []%parts_on_grid. split; (eapply multiple_le; [| eassumption]); lia.
    + intros _. eapply above_le, value_floor, Signed. lia.
Qed.

Lemma sum_stands_for A B a b x y : tame A -> tame B -> tame (known_sum A B) ->
  has_zero_sign A = true -> has_zero_sign B = true -> stands_for A a x -> stands_for B b y ->
  stands_for (known_sum A B) (sum (is_exact A) (is_exact B) a b) (v_add x y).
Proof.
  intros ? ? ? ? ? [? [? | [(? & ? & ? & ? & ?) _]]]%operand_cases
    [? [? | [(? & ? & ? & ? & ?) _]]]%operand_cases; try (left; apply sum_gives_up; tauto).
  right. eapply sum_holds; eassumption.
Qed.

Lemma product_stands_for fused R A B a b x y : op R = OMultiply -> suits R A B = true ->
  a_exact R = is_exact A -> b_exact R = is_exact B -> tame A -> tame B ->
  tame (known_product R A B) -> has_zero_sign A = true -> has_zero_sign B = true ->
  stands_for A a x -> stands_for B b y ->
  stands_for (known_product R A B)
    (product fused R (as_operand (a_exact R) a) (as_operand (b_exact R) b)) (v_mul x y).
Proof.
  intros Op Suits Ea Eb Ta Tb T Za Zb Sa Sb. set (result := product _ _ _ _).
  assert (Cases : (spoilt (a_exact R) (as_operand (a_exact R) a) \/
                   spoilt (b_exact R) (as_operand (b_exact R) b)) \/
                  holds (known_product R A B) result (v_mul x y)).
  { unfold result. rewrite Ea, Eb.
    destruct (guarded_cases Sa Ta) as [| (-> & ? & ? & ? & ? & ? & ? & ?)]; [tauto |].
    destruct (guarded_cases Sb Tb) as [| (-> & ? & ? & ? & ? & ? & ? & ?)]; [tauto |].
    right. eapply product_holds; try eassumption;
      [rewrite Ea; apply (operand_cases Sa) | rewrite Eb; apply (operand_cases Sb)]. }
  unfold stands_for. cbn [known_product exact_bits]. rewrite <- Ea, <- Eb.
  destruct (a_exact R && b_exact R && negb (rounds R)) eqn:Exact.
  2: { destruct Cases; [left; now apply product_gives_up | now right]. }
  apply andb_prop in Exact as [[Xa Xb]%andb_prop Rounds%negb_true_iff].
  assert (Plain : result = exactly (high a * high b)).
  { unfold result, product, product_of_highs. unfold suits in Suits.
    rewrite Op, Xa, Xb, Rounds in *. now destruct (polynomial R). }
  unfold stands_for, is_exact, digits in *. rewrite Xa, Xb in *.
  destruct (exact_bits A), (exact_bits B); try easy.
  destruct Sa as (<- & _ & _ & Sa), Sb as (<- & _ & _ & Sb). clearbody result. subst result.
  destruct Cases as [N%exact_product_not_finite | Holds].
  { split; [now apply rounded_not_finite |]. repeat (split; [apply is_zero |]).
    cbn [as_operand high] in N. congruence. }
  pose proof Holds as (h & l & r & X & Ball).
  assert (Plain : plain_if true (exactly (high a * high b))) by (split; apply is_zero).
  destruct (plain_ball Plain Ball eq_refl) as (-> & -> & ->).
  split; [| repeat (split; [apply is_zero |])].
  - destruct (signed_ball Ball T) as (_ & _ & _ & _ & Sign); [rewrite Rmult_0_r; apply Rabs_pos |].
    destruct Ball. now rewrite (is_finite high_is), Sign.
  - intros Fin. split; [easy |].
    destruct (high a), (high b); try easy; try (cbn in Fin; now destruct Req_bool).
    apply short_mul; [now apply Sa | now apply Sb].
Qed.

Theorem step_stands_for fused R A B a b x y : step_fits R A B = true ->
  (op R = OOneIfZero -> a_never_negative R = true -> 0 <= real_of x) ->
  stands_for A a x -> stands_for B b y ->
  stands_for (known_after R A B) (step fused R a b) (exact_step (op R) x y).
Proof.
  unfold step_fits. rewrite !andb_true_iff.
  intros [[[[[[[Ta%is_tame_sound Tb%is_tame_sound] T%is_tame_sound] Za] Zb] Ea%eqb_prop]
           Eb%eqb_prop] Suits] Sign Sa Sb.
  generalize Suits T. unfold known_after, step, suits.
  destruct (op R) eqn:Op; cbn [exact_step]; intros Fits Tame.
  - rewrite Ea, Eb. now apply sum_stands_for.
  - rewrite Ea, Eb. now apply sum_stands_for, opposite_stands_for.
  - now apply opposite_stands_for.
  - now apply size_stands_for.
  - now apply product_stands_for.
  - rewrite Ea, Eb. split_checks.
    destruct (guarded_cases Sa Ta) as [S | (-> & ha & ? & ? & ? & Ba & ? & _)].
    { left. apply (quotient_gives_up _ (is_exact A) true). now left. }
    destruct (guarded_cases Sb Tb) as [S | (-> & hb & ? & ? & ? & Bb & ? & _)].
    { left. apply (quotient_gives_up _ true (is_exact B)). now right. }
    destruct (Req_dec hb 0) as [Z | N]; [left | right; eapply quotient_holds; eauto].
    apply normalised_gives_up. left. destruct Ba as [Ha], Bb as [Hb]. cbn [high].
    rewrite (is_finite Ha), (is_finite Hb). unfold d_div. cbn [v_div].
    rewrite (Req_bool_true _ _ Z). now case Req_bool.
  - rewrite Ea. split_checks.
    destruct (guarded_cases Sa Ta) as [S | (-> & h & ? & ? & ? & Ba & ? & _)].
    { left. apply (root_gives_up _ _ _ S). }
    destruct (Rle_or_lt 0 h) as [P | N]; [right; eapply root_holds; eauto | left].
    apply normalised_gives_up. left. destruct Ba as [Ha]. cbn [high]. rewrite (is_finite Ha).
    unfold d_sqrt. cbn [v_sqrt]. now rewrite Rlt_bool_true.
  - rewrite Ea. destruct (guarded_cases Sa Ta) as [S | (-> & h & l & r & X & Ba & ? & _)].
    { left. now destruct (is_exact A). }
    right. apply (or_one_holds _ _ _ _ h l r X); try easy. destruct Ba.
    rewrite value_is in Sign. now apply Sign.
Qed.

Lemma slack_stands_for K a x y : exact_bits K = None ->
  stands_for K a (v_sub x y) -> stands_for (without_zero_sign K) a (v_slack x y).
Proof.
  unfold stands_for. cbn [without_zero_sign exact_bits]. intros -> [| (h & l & r & X & [])]; auto.
  right. exists h, l, r, X. unfold v_slack. destruct (v_equal x y) eqn:Equal; [| now split].
  split; try easy; [| apply whole_consistent]. revert Equal value_is.
  destruct x as [| [] |], y as [| [] |]; try easy. cbn. case Req_bool_spec; [| easy].
  intros -> _ [= <-]. unfold whole. f_equal. ring.
Qed.

Lemma grid_holds lowest highest bits a h l r X s :
  is highest (high a) h -> is highest (low a) l -> is highest (bound a) r ->
  is_consistent (Finite X s) -> rnd (h + l) = h -> multiple lowest h -> multiple lowest l ->
  0 <= r -> zero_or_above lowest r -> Rabs (h + l - X) <= (1 + pow2 (-45)) * r ->
  (r = 0 -> h = 0 -> sign_of (high a) = s) -> holds (known_grid lowest highest bits) a (Finite X s).
Proof.
  intros H L B C Nearest Gh Gl P Floor E Sign. exists h, l, r, X.
  pose proof (sum_close _ _ (is_a_double H) (is_a_double L)) as Small. rewrite Nearest in Small.
  replace (h + l - h) with l in Small by ring. split; auto.
  apply (floor_of_value (known_grid lowest highest bits) h l); auto; cbn; lia.
Qed.

Corollary words_stand_for lowest highest a h l r X s :
  is highest (high a) h -> is highest (low a) l -> is highest (bound a) r ->
  is_consistent (Finite X s) -> rnd (h + l) = h -> multiple lowest h -> multiple lowest l ->
  0 <= r -> zero_or_above lowest r -> Rabs (h + l - X) <= (1 + pow2 (-45)) * r ->
  (r = 0 -> h = 0 -> sign_of (high a) = s) ->
  stands_for (known_grid lowest highest None) a (Finite X s).
Proof. right. eapply grid_holds; eassumption. Qed.

Lemma exactly_stands_for lowest highest bits v : is_in Binary64 v ->
  fits (lowest, highest) (real_of v) -> short bits (real_of v) ->
  stands_for (known_grid lowest highest (Some bits)) (exactly v) v.
Proof.
  intros In [Grid Top] Short. split; [easy |]. repeat (split; [apply is_zero |]).
  destruct v as [| | x s]; try easy. destruct In as (C & D & _). split; [| easy].
  apply (grid_holds _ _ _ _ x 0 0); try apply is_zero; auto using multiple_0.
  - now exists s.
  - now rewrite Rplus_0_r; apply rnd_double.
  - lra.
  - now left.
  - apply Rabs_le. lra.
Qed.
