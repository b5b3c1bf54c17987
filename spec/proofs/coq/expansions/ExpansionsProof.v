(* The stage in expansions is sound for any form that it accepts. *)
From Coq Require Import Reals ZArith List Bool Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import MeasuredPairs MeasuredBall MeasuredSteps MeasuredEnds.
From Truevec Require Import BitRanges Near Residuals Formula Contract Form Values Machine Claims.
From Truevec Require Import Expansions Words Sweeps ExactSteps PlainSteps WordPairs ExpansionsCheck.
Import ListNotations.
Open Scope R_scope.

(* The doubt is NaN once the first word of an exact step is not finite. *)
Definition is_held (doubt : value) (how : manner) (v : value) (a : held value) : Prop :=
  match how, a with
  | AsWords l h, Exactly first _ =>
      is_exactly l v a /\ Rabs (real_of v) <= pow2 h /\ (-969 <= l /\ 0 <= h <= 948)%Z /\
      (is_lost first -> doubt = NaN)
  | WithSign l h, InPair true plain _ => (-1022 <= l)%Z /\ (doubt <> NaN -> alike l h plain v)
  | Roughly, InPair false _ _ | AsSlack, (Exactly _ _ | InPair false _ _) => True
  | _, _ => False
  end.

Definition describes (doubt : value) (A : outline) (v : value) (a : held value) : Prop :=
  stands_for (as_pair A) (triple_of (pair_of a)) v /\ is_held doubt (manner_of A) v a.

Lemma more_doubt doubt next A v a :
  describes doubt A v a -> describes (with_doubt doubt next) A v a.
Proof.
  assert (doubt = NaN -> with_doubt doubt next = NaN) by (intros ->; now destruct next).
  intros [Pair Held]. split; [easy |].
  destruct (manner_of A), a as [| []]; cbn [is_held] in *; tauto.
Qed.

Lemma words_described doubt l h A v a : as_words (l, h) = Some A ->
  ((-969 <= l /\ 0 <= h <= 948)%Z -> is_exactly l v a /\ Rabs (real_of v) <= pow2 h) ->
  describes (with_doubt doubt a) A v a.
Proof.
  unfold as_words, words_fit. destruct (_ && _) eqn:Fit; [intros [= <-] | easy].
  rewrite !andb_true_iff, !Z.leb_le in Fit. intros [Exact Below]; [lia |].
  destruct a as [first others |]; [| easy]. split; [apply pair_of_words; auto; lia |].
  do 2 (split; [easy |]). split; [lia |]. cbn [with_doubt]. rewrite zero_is.
  destruct first; try easy; intros _; cbn; rewrite ?zero_is_zero; now destruct doubt.
Qed.

Lemma first_word_alike doubt A v a : describes doubt A v a -> is_operand A = true ->
  match first_word_range (manner_of A) with
  | Some (l, h) =>
      has_sign a = true /\ (-1022 <= l)%Z /\ (doubt <> NaN -> alike l h (first_word a) v)
  | None => has_sign a = false
  end.
Proof.
  intros [_ Held]. unfold is_operand. destruct (manner_of A), a as [first others | []]; try easy.
  destruct Held as (Exact & Below & ? & Doubt). intros _. split; [easy | split; [lia |]].
  intros Calm. destruct Exact as [| E]; [tauto |]. cbn [first_word].
  pose proof (first_is_word E) as W. pose proof (first_is_zero E) as Zero.
  pose proof (each_word_below E _ _ Below (in_eq _ _)). pose proof (words_consistent E) as Cv.
  pose proof (word_consistent _ _ W) as Cw. rewrite (word_parts W) in Cw |- *.
  destruct E as [_ _ _ ->]. cbn [real_of is_consistent] in *.
  destruct (Req_dec (real_of first) 0) as [Z | N]. { rewrite (proj1 Zero Z), Z. constructor. }
  assert (total (first :: others) <> 0) by tauto. constructor; [destruct (sign_of first); lra |].
  now destruct (multiple_zero_or_large _ _ (word_multiple _ _ W)).
Qed.

Definition is_leaf (step : tape_step) : bool :=
  match step with TInput | TConstant _ => true | _ => false end.

Lemma real_of_sum v w : Rabs (real_of (v_add v w)) <= Rabs (real_of v) + Rabs (real_of w).
Proof.
  destruct v as [| [] |], w as [| [] |]; cbn; try apply Rabs_triang; split_Rabs; lra.
Qed.

Lemma real_of_product v w : real_of (v_mul v w) = real_of v * real_of w.
Proof. destruct v as [| | x s], w as [| | y t]; cbn; try destruct (Req_bool _ 0); cbn; lra. Qed.

Lemma real_of_opposite v : Rabs (real_of (v_neg v)) = Rabs (real_of v).
Proof. destruct v; try easy. apply Rabs_Ropp. Qed.

Section Step.
Variables (doubt input v w : value) (step : tape_step) (A B C : outline) (a b : held value).
Hypotheses (inner : is_leaf step = false) (Da : describes doubt A v a) (Db : describes doubt B w b).
Let o := operation_of step.
Let taken : held value := take_step (branches := one_lane) step_in_pairs input step a b.

Lemma exact_step_described range : exact_range o (manner_of A) (manner_of B) = Some range ->
  as_words range = Some C -> describes (with_doubt doubt taken) C (exact_step o v w) taken.
Proof.
  destruct Da as [_ Ha], Db as [_ Hb]. subst o taken. clear Da Db.
  destruct (manner_of A) as [la ha | | |], (manner_of B) as [lb hb | | |]; try discriminate.
  destruct a as [x xs |], b as [y ys |]; try contradiction.
  destruct Ha as (V & Bv & Ka & _), Hb as (W & Bw & Kb & _).
  assert (Both : Rabs (real_of v) + Rabs (real_of w) <= pow2 (1 + Z.max ha hb)).
  { rewrite bpow_plus. change (pow2 1) with 2. pose proof (bpow_le radix2 _ _ (Z.le_max_l ha hb)).
    pose proof (bpow_le radix2 _ _ (Z.le_max_r ha hb)). lra. }
  assert (Room : Rabs (real_of v) + Rabs (real_of w) <= pow2 950)
    by (apply (Rle_trans _ _ _ Both), bpow_le; lia).
  destruct step; try discriminate; cbn [operation_of exact_range exact_step take_step];
    intros E%(f_equal (fun r => match r with Some r => r | None => range end)); rewrite <- E;
    intros Fit; apply (words_described _ _ _ _ _ _ Fit); intros K; split.
  - now apply (sum_is_exact false).
  - now apply Rle_trans with (1 := real_of_sum _ _).
  - now apply (sum_is_exact true).
  - apply Rle_trans with (1 := real_of_sum _ _). now rewrite real_of_opposite.
  - now apply (sum_is_exact true).
  - apply Rle_trans with (1 := real_of_sum _ _). now rewrite real_of_opposite.
  - now apply negation_is_exact.
  - now rewrite real_of_opposite.
  - apply product_is_exact with ha hb; auto. lia.
  - rewrite real_of_product, bpow_plus. now apply abs_mul_le.
Qed.

Lemma taken_in_pairs : is_operand A = true -> is_operand B = true ->
  exact_range o (manner_of A) (manner_of B) = None -> taken = in_pairs step_in_pairs step a b.
Proof.
  destruct Da as [_ Ha], Db as [_ Hb]. subst o taken. unfold is_operand. clear Da Db.
  destruct a; [destruct b |]; [| destruct step; reflexivity || discriminate ..].
  destruct (manner_of A); try contradiction; [| discriminate].
  destruct (manner_of B); try contradiction; [| discriminate].
  destruct step; reflexivity || discriminate.
Qed.

Lemma pair_step_described : is_operand A = true -> is_operand B = true ->
  outline_in_pairs o A B = Some C ->
  describes doubt C (exact_step o v w) (in_pairs step_in_pairs step a b).
Proof.
  intros Sa%(first_word_alike _ _ _ _ Da) Sb%(first_word_alike _ _ _ _ Db).
  unfold outline_in_pairs. destruct (step_fits _ _ _) eqn:Fits; [| discriminate].
  assert (Pair : stands_for (known_after (any_rule o) (as_pair A) (as_pair B))
                   (triple_of (pair_of (in_pairs step_in_pairs step a b))) (exact_step o v w)).
  { cbn [in_pairs pair_of]. unfold step_in_pairs. fold o.
    pose proof (step_stands_for false _ _ _ _ _ _ _ Fits ltac:(discriminate)
                  (proj1 Da) (proj1 Db)) as S.
    now destruct (MeasuredPairs.step _ _ _ _). }
  revert Pair. generalize (known_after (any_rule o) (as_pair A) (as_pair B)). intros K Pair.
  destruct (plain_range _ _ _) as [[l h] |] eqn:Range.
  - destruct (is_normal l h) eqn:Normal; [intros [= <-]; split; [exact Pair |] | discriminate].
    destruct (first_word_range (manner_of A)) as [[la ha] |]; [| discriminate].
    destruct (first_word_range (manner_of B)) as [[lb hb] |]; [| discriminate].
    unfold in_pairs. destruct Sa as (-> & ? & Sa), Sb as (-> & _ & Sb).
    assert (-1022 <= l)%Z by now apply andb_prop in Normal as [?%Z.leb_le _].
    clear Pair Fits. subst o taken.
    destruct step; try discriminate; injection Range as <- <-; (split; [assumption |]);
      intros Calm; specialize (Sa Calm); specialize (Sb Calm).
    + exact (alike_neg Sa).
    + exact (alike_abs Sa).
    + exact (alike_round _ _ _ _ Normal (alike_mul Sa Sb)).
    + exact (alike_round _ _ _ _ Normal (alike_div Sa Sb)).
    + exact (alike_round _ _ _ _ Normal (alike_sqrt Sa)).
    + now apply alike_or_one.
  - intros [= <-]. split; [exact Pair |]. unfold in_pairs.
    replace (_ && _) with false; [exact I |].
    destruct (first_word_range (manner_of A)) as [[] |]; [| now rewrite Sa, andb_false_r].
    destruct (first_word_range (manner_of B)) as [[] |]; [| now rewrite Sb, andb_false_r].
    clear Pair Fits. subst o taken. destruct step; reflexivity || discriminate.
Qed.

Lemma operation_described : outline_after o A B = Some C ->
  describes (with_doubt doubt taken) C (exact_step o v w) taken.
Proof.
  unfold outline_after. destruct (_ && _) eqn:Both; [apply andb_prop in Both as [] | discriminate].
  destruct (exact_range _ _ _) eqn:Range; [now apply exact_step_described |].
  rewrite taken_in_pairs by assumption. now apply pair_step_described.
Qed.

End Step.

Lemma slack_described doubt A C v w a : as_slack A = Some C ->
  describes doubt A (v_sub v w) a -> describes doubt C (v_slack v w) a.
Proof.
  unfold as_slack. intros E [Pair Held].
  destruct (manner_of A), (exact_bits (as_pair A)) eqn:Bits; try discriminate; injection E as <-;
    (split; [now apply slack_stands_for | now destruct a as [| []]]).
Qed.

Lemma input_in_range F a : is_in (format_of F) a -> is_within (limit_of F) a ->
  Rabs (real_of a) <= pow2 (snd (input_range F)) /\ multiple (fst (input_range F)) (real_of a).
Proof.
  assert (Zero : forall l h, Rabs 0 <= pow2 h /\ multiple l 0).
  { split; [rewrite Rabs_R0; apply bpow_ge_0 | exists 0%Z; ring]. }
  destruct a as [| | x s]; [intros; apply Zero .. |]. intros (_ & G & Below). cbn [real_of].
  set (exponent := FLT_exp _ _) in G.
  assert (M : multiple (cexp radix2 exponent x) x) by (eexists; exact G).
  unfold input_range. destruct (limit_of F) as [L |]; cbn [fst snd].
  - intros [-> | [Above ?]]; [apply Zero | split; [easy |]]. revert M. apply multiple_weaken.
    assert (1 - L <= mag radix2 x)%Z
      by (apply mag_ge_bpow; now replace (1 - L - 1)%Z with (- L)%Z by ring).
    unfold cexp, exponent, FLT_exp. lia.
  - split; [lra |]. revert M. apply multiple_weaken, Z.le_max_r.
Qed.

Lemma constant_in_range n : (Z.abs n < 2 ^ 53)%Z ->
  is_in Binary64 (whole n) /\ Rabs (IZR n) <= pow2 (Z.log2_up (Z.abs n)) /\ multiple 0 (IZR n).
Proof.
  intros Small. split; [split; [apply whole_consistent | split] | split].
  - rewrite <- small_integer_is_exact by easy. apply rnd_is_double.
  - apply Rlt_trans with (pow2 53); [rewrite <- abs_IZR; now apply IZR_lt | now apply bpow_lt].
  - rewrite <- abs_IZR, <- IZR_Zpower by apply Z.log2_up_nonneg. apply IZR_le.
    destruct (Z.eq_dec n 0) as [-> |]; [easy | apply Z.log2_up_le_pow2; lia].
  - exists n. cbn. ring.
Qed.

Section Tape.
Variables (F : form) (input : nat -> value).
Hypotheses (in_format : are_inputs F input) (moderate : are_moderate F input).

Definition all_described doubt (outlines : list outline) (formulas : list formula) values : Prop :=
  length formulas = length outlines /\ length values = length outlines /\
  forall i A, nth_error outlines i = Some A ->
    describes doubt A (exact_value input (nth i formulas (Whole 0))) (held_at values i).

Lemma step_described doubt outlines formulas values step C :
  all_described doubt outlines formulas values -> outline_of_step F outlines step = Some C ->
  let taken := take_step (branches := one_lane) step_in_pairs (input (length values)) step
    (held_at values (fst (operands step))) (held_at values (snd (operands step))) in
  describes (with_doubt doubt taken) C (exact_value input (formula_of_step formulas step)) taken.
Proof.
  intros (Formulas & Values & Each). destruct (is_leaf step) eqn:Leaf.
  - destruct step as [| n | | | | | | | | |]; try discriminate;
      cbn [outline_of_step operands formula_of_step exact_value take_step give one_lane].
    + rewrite Formulas, Values. set (i := length outlines).
      destruct (input_in_range F (input i)); auto. destruct (input_range F) as [l h]. intros Fit.
      apply (words_described _ _ _ _ _ _ Fit). split; [| easy].
      apply number_is_exact with (format_of F) h; auto. lia.
    + case Z.ltb_spec; [intros (? & ? & ?)%constant_in_range Fit | discriminate].
      apply (words_described _ _ _ _ _ _ Fit). split; [| easy]. rewrite whole_constant.
      apply number_is_exact with Binary64 (Z.log2_up (Z.abs n)); auto. lia.
  - unfold outline_of_step. destruct (operands step) as [i j] eqn:Operands. cbn [fst snd].
    destruct (nth_error outlines i) as [A |] eqn:Da; [| destruct step; discriminate].
    destruct (nth_error outlines j) as [B |] eqn:Db; [| destruct step; discriminate].
    pose proof (fun C => operation_described _ (input (length values)) _ _ _ _ _ C _ _ Leaf
                           (Each _ _ Da) (Each _ _ Db)) as Step.
    destruct step; try discriminate; injection Operands as <- <-; try exact (Step C).
    destruct (outline_after OSubtract A B) as [D |] eqn:Difference; [| discriminate].
    intros E. exact (slack_described _ _ _ _ _ _ E (Step D Difference)).
Qed.

Lemma steps_described tape : forall doubt outlines formulas values used all,
  all_described doubt outlines formulas values -> outlines_of F tape outlines = Some all ->
  match take_steps (branches := one_lane) step_in_pairs input tape values used doubt with
  | Some (values, doubt) => all_described doubt all
      (fold_left (fun earlier step => earlier ++ [formula_of_step earlier step]) tape formulas)
      values
  | None => True
  end.
Proof.
  induction tape as [| step later IH]; intros doubt outlines formulas values used all All.
  { intros [= <-]. exact All. }
  cbn [outlines_of take_steps fold_left bind give one_lane].
  destruct (outline_of_step _ _ _) as [C |] eqn:Next; [| discriminate].
  destruct (Nat.ltb _ _); [easy |]. apply IH. apply (step_described _ _ _ _ _ _ All) in Next.
  destruct All as (Formulas & Values & Each). unfold all_described. rewrite !app_length.
  do 2 (split; [cbn [length]; lia |]). intros i A Found.
  assert (Within : (i < length (outlines ++ [C]))%nat) by (apply nth_error_Some; congruence).
  rewrite app_length in Within. cbn [length] in Within.
  unfold held_at at 3. destruct (Nat.eq_dec i (length outlines)) as [-> |].
  - rewrite nth_error_app2, Nat.sub_diag in Found by easy. injection Found as <-.
    rewrite !app_nth2 by lia. replace (_ - length formulas)%nat with 0%nat by lia.
    replace (_ - length values)%nat with 0%nat by lia. exact Next.
  - rewrite nth_error_app1 in Found by lia. rewrite !app_nth1 by lia. now apply more_doubt, Each.
Qed.

Lemma one_reveals_nothing exact : reveals F one exact.
Proof. unfold reveals. rewrite one_is. cbn. rewrite Req_bool_false by lra. discriminate. Qed.

Definition is_right (it : value * value * value * value) (exact : value) : Prop :=
  settles F (ends_for (format_of F) (triple_of (fst it))) exact /\ reveals F (snd it) exact.

Lemma output_is_right doubt A v a : describes doubt A v a -> ends_fit F (as_pair A) = true ->
  is_right (output_of (bound_of false) doubt a) v.
Proof.
  intros [Pair Held] Fit. apply (ends_settle false _ _ _ _ Fit) in Pair. unfold output_of.
  destruct (pair_of a) as [[h l] r]. split; [exact Pair |]. cbn [snd].
  destruct a as [| []]; try apply one_reveals_nothing. cbn [select_less doubles].
  unfold v_select_less. destruct (v_less doubt one) eqn:Calm; [| apply one_reveals_nothing].
  destruct (manner_of A); try contradiction. destruct Held as [_ Alike]. intros Special.
  rewrite (alike_special _ _ _ _ (Alike ltac:(now intros ->)) Special).
  destruct (gives F); auto using round_special.
Qed.

Lemma expanded_is_right : expansions_accept F = true ->
  for_each_output F is_right input (expanded F input).
Proof.
  unfold expansions_accept. destruct (outlines_of _ _ _) as [all |] eqn:Outlines; [| discriminate].
  apply (steps_described _ zero [] [] [] 0%nat) in Outlines; [| now repeat split; destruct i].
  unfold for_each_output, expanded, expand, outputs. cbn [bind give one_lane].
  induction (output_steps F) as [| i later IH]; [constructor |]. intros [Fit ?]%andb_prop.
  constructor; [| now apply IH]. destruct (nth_error all i) as [A |] eqn:Found; [| discriminate].
  clear IH. destruct (take_steps _ _ _ _ _ _) as [[values doubt] |].
  - apply output_is_right with A; [now apply Outlines | exact Fit].
  - split; [apply nan_ends_settle; now left | apply one_reveals_nothing].
Qed.

End Tape.

Theorem expansions_are_sound F : expansions_accept F = true ->
  expands F (expansion_ends F) (expansion_specials F).
Proof.
  intros Accepted. split; intros input In Moderate;
    unfold for_each_output, expansion_ends, expansion_specials;
    induction (expanded_is_right F input In Moderate Accepted) as [| ? ? ? ? []]; now constructor.
Qed.
