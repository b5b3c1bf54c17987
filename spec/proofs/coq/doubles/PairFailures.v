(* The estimate for doubles is NaN where a divisor is zero, or a radicand is not positive. *)
From Coq Require Import Reals ZArith Lra Lia Bool.
From Flocq Require Import Core.
From Truevec Require Import Near BitRanges Formula Expression PairErrors PairTerms PairRanges Pairs.
From Truevec Require Import PairSteps PairEnclosure Contract Values Machine ZeroSigns.
Open Scope R_scope.

Section Failures.
Variable input : nat -> R.

Definition vanishes (e : expr) : Prop := finite input e /\ computed input e = 0.

Fixpoint is_infinite (e : expr) : Prop :=
  match e with
  | Div a b => finite input a /\ computed input a <> 0 /\ vanishes b
  | Mul a b => is_infinite a /\ finite input b /\ computed input b <> 0
  | _ => False
  end.

(* More ways than `given_up` has for a result to be NaN. None depends on the sign of a zero. *)
Fixpoint is_lost (e : expr) : Prop :=
  match e with
  | Input _ | Const _ _ => False
  | Add a b | Sub a b | Div a b => is_lost a \/ is_lost b
  | Times _ a b =>
      (is_lost a \/ is_lost b) \/ is_infinite a /\ vanishes b \/ vanishes a /\ is_infinite b
  | Neg a | Abs a => is_lost a
  | Sqrt a => is_lost a \/ finite input a /\ computed input a < 0
  | SelectLess a _ _ y => is_lost a /\ is_lost y
  | OnlyIfLess _ _ x | UnlessLess _ _ x => is_lost x \/ given_up input e
  end.

Lemma given_up_is_lost e : given_up input e -> is_lost e.
Proof. induction e; try (now right); cbn [given_up is_lost]; tauto. Qed.

End Failures.

Section Runs.
Variable input : nat -> value.
Hypothesis are_finite : all_finite input.

Lemma run_vanishes e : vanishes (reals input) (unsigned e) -> exists s, run input e = Finite 0 s.
Proof. intros [F <-]. now apply run_unsigned. Qed.

Lemma run_infinite e : is_infinite (reals input) (unsigned e) -> exists s, run input e = Infinite s.
Proof.
  induction e; try contradiction; cbn [unsigned is_infinite run_in].
  - destruct is_rounded; [| contradiction].
    intros ([s ->]%IHe1 & [t ->]%(run_unsigned _ _ are_finite) & N). cbn [v_mul].
    rewrite Req_bool_false by exact N. now eexists.
  - intros ([s ->]%(run_unsigned _ _ are_finite) & N & [t ->]%run_vanishes). cbn [v_div].
    rewrite (Req_bool_true 0 0), Req_bool_false by easy. now eexists.
Qed.

Theorem run_lost e : is_lost (reals input) (unsigned e) -> run input e = NaN.
Proof.
  induction e; try contradiction.
  9, 10: intros [N%IHe3 | up]; [| now apply run_given_up, given_up_unsigned]; cbn [run_in];
    rewrite N; unfold v_select_less; now case v_less.
  all: cbn [unsigned is_lost run_in].
  1, 2, 4: intros [->%IHe1 | ->%IHe2]; [| destruct (run input e1)]; reflexivity.
  - intros L. enough (v_mul (run input e1) (run input e2) = NaN) as -> by now destruct is_rounded.
    destruct L as [[->%IHe1 | ->%IHe2] | [[[s ->]%run_infinite [t ->]%run_vanishes] |
                                          [[s ->]%run_vanishes [t ->]%run_infinite]]];
      [reflexivity | now destruct (run input e1) | cbn; now rewrite Req_bool_true ..].
  - now intros ->%IHe.
  - now intros ->%IHe.
  - intros [->%IHe | [[s ->]%(run_unsigned _ _ are_finite) N]]; [reflexivity |].
    cbn [v_sqrt]. now rewrite Rlt_bool_true.
  - now intros [->%IHe1 ->%IHe4].
Qed.

End Runs.

Lemma then_step_parts limit step a p : then_step limit step a = Some p ->
  exists q, a = Some q /\ p = step q.
Proof.
  destruct a as [q |]; [| discriminate]. unfold then_step, checked.
  destruct fits; [intros [= <-]; now exists q | discriminate].
Qed.

Lemma then_sum_parts limit a b p : then_sum limit a b = Some p ->
  exists q r, a = Some q /\ b = Some r /\ p = sum q r.
Proof.
  destruct a as [q |]; [intros (r & ? & ?)%then_step_parts; now exists q, r | discriminate].
Qed.

Lemma then_product_parts fused limit is_square a b p :
  then_product fused limit is_square a b = Some p ->
  exists q r, a = Some q /\ b = Some r /\ p = product fused is_square q r.
Proof.
  destruct a as [q |], b as [r |]; try discriminate. unfold then_product, checked.
  destruct (is_moderate _ _); [| discriminate]. destruct (fits _ _); [| discriminate].
  intros [= <-]. now exists q, r.
Qed.

Section Walk.
Context {limit : Z} {input : nat -> R} (inputs : binary64_inputs limit input).
Variable fused : bool.
Notation lost := (is_lost input).
Notation is_zero := (vanishes input).
Notation follows := (@follows input).
Notation then_step := (then_step limit).

(* A product skips the low part of an exact factor. *)
Definition has_failed (p : pair) : Prop := lost (high p) \/ lost (low p) /\ is_exact p = false.
Definition fails (a : option pair) : Prop := forall p, a = Some p -> has_failed p.

Lemma step_fails step a : (forall p, has_failed p -> has_failed (step p)) ->
  fails a -> fails (then_step step a).
Proof. intros S A p (q & E & ->)%then_step_parts. auto. Qed.

Ltac hands_on :=
  apply step_fails; unfold has_failed, well_conditioned; intros [h l m [] [] [] ? ?];
  cbn [negated absolute inverse root one_for_zero sized minus_product high low is_exact is_relative
       never_negative is_lost]; (intros [N | [N E]]; [left | right; try discriminate E]);
  auto 7.

Lemma negated_fails a : fails a -> fails (then_step negated a).
Proof. hands_on. Qed.
Lemma absolute_fails a : fails a -> fails (then_step absolute a).
Proof. hands_on. Qed.
Lemma conditioned_fails a : fails a -> fails (then_step well_conditioned a).
Proof. hands_on. Qed.
Lemma inverse_fails a : fails a -> fails (then_step (inverse fused) a).
Proof. hands_on. Qed.
Lemma root_fails a : fails a -> fails (then_step (root fused) a).
Proof. hands_on. Qed.
Lemma one_for_zero_fails a : fails a -> fails (then_step one_for_zero a).
Proof. hands_on. Qed.

Lemma sum_fails a b : fails a \/ fails b -> fails (then_sum limit a b).
Proof.
  intros F p (q & r & A & B & ->)%then_sum_parts.
  destruct F as [F | F]; [specialize (F _ A) | specialize (F _ B)];
    (destruct F as [| []]; [left | right]); cbn [sum sized high low is_exact is_lost];
    auto.
Qed.

Lemma product_fails is_square a b : fails a \/ fails b ->
  fails (then_product fused limit is_square a b).
Proof.
  intros F p (q & r & A & B & ->)%then_product_parts.
  destruct F as [F | F]; [specialize (F _ A) | specialize (F _ B)];
    (destruct F as [| [N E]]; [left; left; auto | right]); cbn [product sized low is_exact];
    rewrite E, ?andb_false_r; (split; [| reflexivity]).
  - right. left. now left.
  - destruct (is_exact q); [| left]; right; left; now right.
Qed.

Lemma fails_past_guard step a X : follows a X ->
  (forall p, lost (high p) -> lost (high (step p))) ->
  (forall p, @tracks input p X -> @fit input p -> is_relative p = true -> has_failed (step p)) ->
  fails (then_step step (then_step well_conditioned a)).
Proof.
  intros A handed_on S p (q & Q & ->)%then_step_parts.
  assert (C : follows (then_step well_conditioned a) X).
  { apply (step_follows inputs _ _ _ _ A); [| auto using well_conditioned_tracks].
    intros r _. unfold well_conditioned. destruct (is_relative r); [easy | now left]. }
  destruct (C _ Q) as [F [up | T]]; [left; auto using given_up_is_lost | apply (S _ T F)].
  apply then_step_parts in Q as (r & _ & ->). unfold well_conditioned.
  now destruct (is_relative r) eqn:?.
Qed.

Lemma zero_pair p : @tracks input p 0 -> @fit input p -> is_relative p = true ->
  is_zero (high p) /\ is_zero (low p).
Proof.
  intros T F R. destruct (relative_near T F R) as ([small _] & [_ Z] & _). specialize (Z eq_refl).
  rewrite Z, Rabs_R0 in small. split; (split; [apply T |]); [exact Z | linear].
Qed.

Lemma inverse_of_zero e : is_zero e -> is_infinite input (Div One e).
Proof. split; [now apply stored_whole | split; [rewrite value_of_integer; lra | easy]]. Qed.

Lemma inverse_of_zero_fails p : @tracks input p 0 -> @fit input p -> is_relative p = true ->
  has_failed (inverse fused p).
Proof.
  intros T F R. destruct (zero_pair _ T F R) as [Z _]. pose proof (inverse_of_zero _ Z).
  right. split; [| reflexivity]. do 3 left. destruct fused; [| left]; right; right; now left.
Qed.

Lemma vanishes_below e : is_zero e -> below input 0 e.
Proof. intros [F Z]. split; [exact F |]. rewrite Z, Rabs_R0. apply bpow_ge_0. Qed.

Lemma root_of_zero_fails p : @tracks input p 0 -> @fit input p -> is_relative p = true ->
  has_failed (root fused p).
Proof.
  intros T F R. destruct (zero_pair _ T F R) as [H L]. right. split; [| reflexivity]. do 2 right.
  assert (Q : is_zero (Sqrt (high p))).
  { destruct H as [H Z]. unfold vanishes. cbn [finite computed].
    rewrite Z, sqrt_0, rnd_0, Rabs_R0. auto using bpow_ge_0, Rle_refl. }
  split.
  - pose proof (vanishes_below _ L). pose proof (vanishes_below _ Q) as small.
    pose proof (remainder_below _ fused 0 0 _ _ _ (vanishes_below _ H) small small ltac:(lia)).
    split; [refine (proj1 (_ : below input 100 _)); stays_below |].
    pose proof (remainder_of_error input fused (high p) (Sqrt (high p)) (Sqrt (high p)) 0
      (rnd_is_double _) (rnd_is_double _) (or_introl eq_refl)) as nothing.
    rewrite (proj2 H), (proj2 Q) in nothing. specialize (nothing ltac:(linear) ltac:(linear)).
    change (rnd (computed input (remainder_of fused (high p) (Sqrt (high p)) (Sqrt (high p))) +
                 computed input (low p)) = 0).
    rewrite <- rnd_0, (proj2 L). f_equal. linear.
  - split; [now apply inverse_of_zero |]. split; [now apply (below_constant input _ _ 0) |].
    simpl. lra.
Qed.

Lemma root_of_negative_fails p X : @tracks input p X -> @fit input p -> is_relative p = true ->
  X < 0 -> has_failed (root fused p).
Proof.
  intros T F R N. left. right. split; [apply T |]. destruct (relative_near T F R) as [near _].
  generalize (pair_near_sign near (counts_modest _ F)). clear - N. unfold within.
  intros. split_Rabs; lra.
Qed.

Theorem fails_unless_regular f : fails (walk fused limit f) \/ regular input f.
Proof.
  induction f; cbn [walk regular]; auto; try (left; discriminate);
    try (destruct IHf1; [| destruct IHf2]); try destruct IHf;
    auto 7 using sum_fails, product_fails, negated_fails, absolute_fails, conditioned_fails,
                 inverse_fails, root_fails, one_for_zero_fails.
  - destruct (Req_dec (meaning input f2) 0) as [Z |]; [left | now right]. apply product_fails.
    right.
    apply (fails_past_guard _ _ 0); [| now right | exact inverse_of_zero_fails].
    rewrite <- Z. now apply walk_follows.
  - destruct (Rle_or_lt (meaning input f) 0) as [N |]; [left | now right].
    apply (fails_past_guard _ _ (meaning input f)); [now apply walk_follows | now left |].
    destruct N as [N | ->]; [eauto using root_of_negative_fails | exact root_of_zero_fails].
Qed.

End Walk.
