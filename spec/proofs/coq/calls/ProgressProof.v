(* If each stage is sound and the exact path is right, Progress.v returns the contract's bits. *)
From Coq Require Import Reals ZArith Bool List Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Formula Contract Form Values Claims Progress.
Import ListNotations.
Open Scope R_scope.

Lemma value_of_computed v : value_of (computed_as v) = v.
Proof. now destruct v. Qed.

Lemma agreeing_ends a b : ends_agree (computed_as a) (computed_as b) = true ->
  a = b /\ a <> NaN /\ computed_as a = Bits a.
Proof.
  unfold ends_agree, same_bits. rewrite !value_of_computed.
  destruct a as [| [] | x []], b as [| [] | y []]; try easy; cbn; case Req_bool_spec; try easy;
    now intros ->.
Qed.

Lemma rounded_is_certain F e exact : gives F = Numbers -> settles F e exact ->
  ends_agree (cast F (fst e)) (cast F (snd e)) = true ->
  cast F (fst e) = Bits (round_to (format_of F) exact).
Proof.
  unfold settles, cast. intros -> S (Same & Number & ->)%agreeing_ends. now rewrite S.
Qed.

Lemma sign_is_certain F e exact holds : gives F = Truth -> settles F e exact ->
  sign_if_certain e = Some holds -> holds_of exact = holds.
Proof.
  unfold settles, sign_if_certain. intros -> [Yes No].
  destruct (at_both holds_of e) eqn:A; [intros [= <-]; now apply Yes |].
  destruct (at_both (fun a => v_less a _) e) eqn:B; [intros [= <-]; now apply No | easy].
Qed.

Lemma signum_is_certain F e exact b : gives F = Sign -> settles F e exact ->
  signum_if_certain e = Some b -> b = Bits (v_signum exact).
Proof.
  unfold settles, signum_if_certain. intros -> (Above & Below & Zero).
  destruct (at_both (fun a => v_less _ a) e) eqn:A; [intros [= <-]; now rewrite Above |].
  destruct (at_both (fun a => v_less a _) e) eqn:B; [intros [= <-]; now rewrite Below |].
  destruct (at_both (fun a => v_equal a _) e) eqn:Z; [intros [= <-]; now rewrite Zero | easy].
Qed.

Lemma round_unit F n s : (-1 <= n <= 1)%Z -> round_to F (Finite (IZR n) s) = Finite (IZR n) s.
Proof.
  intros B. assert (One : nearest_in F 1 = 1).
  { apply round_generic; auto with typeclass_instances.
    apply (generic_format_FLT_bpow radix2 _ _ 0); now destruct F. }
  assert (Top : 1 < bpow radix2 (top_exponent F)) by (apply (bpow_lt radix2 0); now destruct F).
  assert (E : nearest_in F (IZR n) = IZR n).
  { assert (n = -1 \/ n = 0 \/ n = 1)%Z as [-> | [-> | ->]] by lia; auto using nearest_0.
    change (-1) with (- (1)). now rewrite nearest_opp, One. }
  cbn [round_to]. rewrite E, Rlt_bool_true; [easy |].
  apply Rle_lt_trans with (2 := Top). rewrite <- abs_IZR. apply IZR_le. lia.
Qed.

Lemma sign_of_unit F n s : (-1 <= n <= 1)%Z -> as_sign F (Bits (Finite (IZR n) s)) = Bits (whole n).
Proof.
  intros B. unfold as_sign, plus. cbn [value_of is_finite_value v_add whole]. unfold signed.
  rewrite Rplus_0_r, round_unit, Rcompare_IZR, andb_false_r by easy. now destruct n.
Qed.

Lemma sign_of_signum F v : as_sign F (Bits (v_signum v)) = Bits (v_signum v).
Proof. destruct v; try easy. cbn [v_signum]. apply sign_of_unit. now destruct Rcompare. Qed.

Lemma sign_of_special F v : is_special v = true -> as_sign F (Bits v) = Bits (v_signum v).
Proof.
  destruct v; try easy. cbn [is_special v_signum]. case Req_bool_spec; [intros -> _ | easy].
  rewrite Rcompare_Eq by easy. now apply sign_of_unit.
Qed.

Lemma holds_of_finite x s : holds_of (Finite x s) = Rle_bool 0 x.
Proof.
  unfold holds_of, v_at_most. cbn.
  case Rlt_bool_spec; case Req_bool_spec; case Rle_bool_spec; easy || lra.
Qed.

Lemma kind_has_sign v : is_consistent v ->
  holds_of (kind_of v) = holds_of v /\ forall F, as_sign F (Bits (kind_of v)) = Bits (v_signum v).
Proof.
  unfold kind_of. destruct (is_special v) eqn:S; [auto using sign_of_special |].
  destruct v as [| | x s]; try easy. revert S. cbn [is_special sign_of is_consistent v_signum].
  case Req_bool_spec; [easy | intros N _ C]. unfold whole at 1 2. rewrite !holds_of_finite. split.
  - destruct s; do 2 case Rle_bool_spec; easy || lra.
  - intros F. rewrite sign_of_unit by now destruct s.
    destruct s; [rewrite Rcompare_Lt | rewrite Rcompare_Gt]; easy || lra.
Qed.

Section Call.
Variables (F : form) (input : nat -> value).

Definition expected : list bits := map Bits (contract F input).

Theorem certain_results_are_right all r : for_each_output F (settles F) input all ->
  results_if_certain F all = Some r -> r = expected.
Proof.
  unfold for_each_output, results_if_certain, expected, contract. intros S.
  destruct (gives F) eqn:G.
  - revert r. induction S as [| e f all fs S _ IH]; cbn; [now intros ? [= <-] |].
    unfold round_if_certain. destruct ends_agree eqn:A; [| easy].
    destruct numbers_if_certain; [| easy]. intros ? [= <-].
    f_equal; eauto using rounded_is_certain.
  - destruct (truth_if_certain all) as [holds |] eqn:T; [intros [= <-] | easy].
    enough (forallb holds_of (map (exact_value input) (outputs F)) = holds) as -> by easy.
    induction S as [| e f all fs S _ IH]; cbn in T |- *; [congruence |].
    destruct (sign_if_certain e) as [each |] eqn:E; [| easy].
    rewrite (sign_is_certain _ _ _ _ G S E). destruct each; cbn; auto. congruence.
  - destruct S as [| e f all fs S _]; [easy |]. cbn [first hd map].
    destruct signum_if_certain eqn:E; [intros [= <-] | easy].
    now rewrite (signum_is_certain _ _ _ _ G S E).
Qed.

(* Of a slack only the sign is kept. *)
Definition stands_for (b : bits) (exact : value) : Prop :=
  match gives F with
  | Numbers => b = Bits (round_to (format_of F) exact)
  | Truth => holds_of (value_of b) = holds_of exact
  | Sign => as_sign F b = Bits (v_signum exact)
  end.

Definition is_right_so_far : progress -> Prop :=
  for_each_output F (fun each exact => snd each = false -> stands_for (fst each) exact) input.

Lemma start_is_right : is_right_so_far (start F).
Proof. unfold is_right_so_far, for_each_output, start. induction (outputs F); now constructor. Qed.

Lemma updated_is_right {T} (claim : T -> value -> Prop) known found p :
  (forall each exact b, claim each exact -> known each = Some b -> stands_for b exact) ->
  for_each_output F claim input found -> is_right_so_far p ->
    is_right_so_far (updated known found p).
Proof.
  unfold is_right_so_far, for_each_output. intros K Found. revert p.
  induction Found as [| each f]; inversion 1; constructor; [| now apply IHFound].
  destruct (known each) eqn:E; eauto.
Qed.

Theorem learn_is_right all p : for_each_output F (settles F) input all ->
  is_right_so_far p -> is_right_so_far (learn F all p).
Proof.
  apply updated_is_right. unfold known_from_ends, stands_for, round_if_certain. intros e exact b S.
  destruct (gives F) eqn:G.
  - destruct ends_agree eqn:A; [intros [= <-]; now apply rounded_is_certain | easy].
  - destruct sign_if_certain as [holds |] eqn:E; [intros [= <-] | easy].
    rewrite (sign_is_certain _ _ _ _ G S E). cbn [value_of]. unfold whole. rewrite holds_of_finite.
    destruct holds; case Rle_bool_spec; easy || lra.
  - intros ->%(signum_is_certain _ _ _ _ G S). apply sign_of_signum.
Qed.

Theorem learn_specials_is_right found p : for_each_output F (reveals F) input found ->
  is_right_so_far p -> is_right_so_far (learn_specials F found p).
Proof.
  apply updated_is_right. unfold known_from_special, stands_for, reveals. intros v exact b.
  replace (if v_equal v (whole 0) then false else is_finite_value v) with (negb (is_special v))
    by now destruct v.
  destruct (is_special v) eqn:S; [intros R [= <-]; specialize (R eq_refl) | easy].
  replace (canonical (cast F v)) with (Bits v).
  - destruct (gives F); rewrite R; auto using sign_of_special.
  - unfold canonical, cast, narrowed. rewrite value_of_computed, round_special by easy.
    now destruct (format_of F).
Qed.

Theorem settled_results_are_right p :
  is_right_so_far p -> is_settled p = true -> results_of F p = expected.
Proof.
  unfold is_right_so_far, for_each_output, stands_for, results_of, expected, contract. intros R.
  destruct (gives F).
  - induction R as [| [b []] f p fs B _ IH]; try easy. cbn. intros. f_equal; auto.
  - intros S. unfold truth. cbn [map]. do 3 f_equal.
    enough (forallb (fun '(b, _) => holds_of (value_of b)) p =
            forallb holds_of (map (exact_value input) (outputs F))) as -> by easy.
    induction R as [| [b []] f p fs B _ IH]; try easy. cbn. f_equal; auto.
  - destruct R as [| [b []] f p fs B _]; try easy. intros _. cbn [map hd fst]. f_equal. auto.
Qed.

Hypothesis inputs : are_inputs F input.

Theorem exact_results_are_right found p : is_exact_path F found ->
  is_right_so_far p -> results_of F (settle (found input) p) = expected.
Proof.
  intros Exact R. apply settled_results_are_right.
  - rewrite Exact by easy. unfold is_right_so_far, for_each_output in *.
    induction R as [| [b []] f]; constructor; auto. intros _. unfold stands_for. cbn [fst].
    assert (C : is_consistent (exact_value input f))
      by (apply exact_consistent; eauto using in_format_consistent).
    destruct (gives F); [easy | now apply kind_has_sign ..].
  - unfold settle. induction (combine _ p) as [| [? []]]; easy.
Qed.

Theorem native_results_are_right found : is_exact_path F found -> gives F = Numbers ->
  map (fun v => canonical (computed_as v)) (found input) = expected.
Proof.
  unfold expected, contract. intros -> G; [| easy]. rewrite G, !map_map. apply map_ext. intros f.
  unfold canonical. now rewrite value_of_computed.
Qed.

End Call.
