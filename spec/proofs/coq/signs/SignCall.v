(* src/calls/sign_call.inl: the words of its listing, a lemma for each way in which it returns, and
   the tactic that follows every path to one of them. *)
From Coq Require Import Reals ZArith Bool List Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Formula Expression Contract Form Values Claims AnyMode BitPatterns.
From Truevec Require Import Homogeneous FilterErrors SignFilter WholeDigits WholeSign.
From Truevec Require Turning Runner.
Import ListNotations.
Open Scope R_scope.

Notation numbered := Turning.numbered.
Notation is_moderate := Runner.is_moderate.
Notation is_some := Runner.is_some.
Notation the := Runner.the.

(* The second test for a zero needs more of the estimate than is_sound, which is about signs. *)
Definition bounds_size (F : form) (estimate : stage) : Prop :=
  forall input, are_inputs F input -> are_moderate F input ->
  for_each_output F (fun ends exact =>
    is_finite_value (fst ends) = true -> is_finite_value (snd ends) = true ->
    Rabs (nearest_in Binary64 (real_of exact)) <=
    Rabs (real_of (fst ends)) + Rabs (real_of (snd ends))) input (estimate input).

(* A form, the same in doubles, and the trace of its filter. *)
Record route := Route { own : form; doubles : form; traced_value : expr; traced_limit : expr }.

Section Words.
Variable r : route.

Definition filter_in : filter := filter_of (traced_value r) (traced_limit r).
Definition slack : polynomial := polynomial_in filter_in.
Definition count : nat := count_of (own r).

Definition given (input : nat -> value) : list value := map input (seq 0 count).
Definition filtered_value (m : mode) input : value := run_in_mode m input (traced_value r).
Definition filtered_limit (m : mode) input : value := run_in_mode m input (traced_limit r).
Definition ends_from (estimate : stage) (numbers : list value) : value * value :=
  hd (NaN, NaN) (estimate (numbered numbers)).
Definition whole_sign_of fit (numbers : list value) (grid : Z) : option Z :=
  whole_sign fit count (numbered numbers) grid (polynomial_for (doubles r)).

Definition is_sign_of_slack (F : form) : bool :=
  match gives F, outputs F with
  | Sign, [f] => if formula_eq_dec f (slack_of slack) then true else false
  | _, _ => false
  end.

Definition sign_call_accepts : bool :=
  is_sign_of_slack (own r) && is_sign_of_slack (doubles r) &&
  match format_of (doubles r), limit_of (doubles r) with
  | Binary64, Some _ => true
  | _, _ => false
  end &&
  same (traced_value r) (filter_value filter_in) &&
  same (traced_limit r) (filter_limit filter_in) &&
  filter_accepts filter_in && has_inputs_below count slack && integers_accept (doubles r) count.

End Words.

Lemma sign_of_slack r F :
  is_sign_of_slack r F = true -> gives F = Sign /\ outputs F = [slack_of (slack r)].
Proof.
  unfold is_sign_of_slack. destruct (gives F), (outputs F) as [| f []]; try discriminate.
  destruct formula_eq_dec as [-> |]; [auto | discriminate].
Qed.

Lemma zero_is_whole : constant 0 0 = whole 0.
Proof. unfold constant, whole. now rewrite Rmult_0_l. Qed.

Section Call.
Variables (r : route) (fit : Z -> Z) (m : mode) (input : nat -> value).
Variables (estimate : stage) (rest : (nat -> value) -> list value).

Record is_setting : Prop := {
  accepted : sign_call_accepts r = true;
  fit_is_int64 : is_int64 fit;
  m_is_mode : is_mode (format_of (own r)) Binary64 m;
  estimate_is_sound : is_sound (doubles r) estimate;
  estimate_bounds : bounds_size (doubles r) estimate;
  rest_is_right :
    forall input, are_inputs (doubles r) input -> rest input = contract (doubles r) input;
  in_format : are_inputs (own r) input }.

Hypothesis Setting : is_setting.

Notation p := (slack r).
Notation numbers := (given r input).
Notation grid := (grid_of (format_of (own r)) numbers).
Notation value := (filtered_value r m input).
Notation limit := (filtered_limit r m input).
Notation expected := (contract (own r) input).
Notation exact := (exact_value input (slack_of p)).
Notation X := (exactly (reals input) p).

Ltac accepted :=
  generalize (accepted Setting); unfold sign_call_accepts; rewrite !andb_true_iff;
  intros ((((((([Gives Outputs]%sign_of_slack & [Gives' Outputs']%sign_of_slack) & Wide) &
    Value%same_sound) & Limit%same_sound) & Filter) & Below) & Integers).

Lemma expected_is : expected = [v_signum exact].
Proof. accepted. unfold contract. now rewrite Gives, Outputs. Qed.

Lemma homogeneous_and_low : is_homogeneous p = true /\ (1 <= Z.of_nat (degree p) <= 7)%Z.
Proof.
  accepted. revert Filter. unfold filter_accepts. fold p. rewrite !andb_true_iff, Z.leb_le.
  pose proof (degree_positive p). split; [tauto | split; [lia | tauto]].
Qed.

Lemma given_is_input i : In i (seq 0 (count r)) -> numbered numbers i = input i.
Proof.
  intros [_ I]%in_seq. unfold numbered, given.
  rewrite (nth_indep _ _ (input 0%nat)), map_nth, seq_nth by now rewrite ?map_length, ?seq_length.
  reflexivity.
Qed.

Lemma exact_of_given : exact_value (numbered numbers) (slack_of p) = exact.
Proof.
  accepted. cbn [slack_of exact_value]. f_equal.
  apply same_on_inputs, (inputs_below _ _ _ Below), given_is_input.
Qed.

Lemma given_are_doubles :
  format_of (doubles r) = Binary64 /\ are_inputs (doubles r) (numbered numbers).
Proof.
  accepted. destruct (format_of (doubles r)) eqn:Format; [discriminate |]. split; [reflexivity |].
  apply Runner.numbers_are_inputs, Forall_map, Forall_forall. intros i _. rewrite Format.
  generalize (in_format Setting i). destruct (format_of (own r)); auto using float_is_double.
Qed.

Lemma on_grid :
  (grid <= 64)%Z /\ forall i, In i (seq 0 (count r)) -> is_multiple grid (reals input i).
Proof.
  destruct (grid_of_divides (format_of (own r)) numbers) as [Most All]. split; [exact Most |].
  intros i I. apply All; [now apply in_map | apply Setting].
Qed.

Lemma zero_or_large : (Z.of_nat (degree p) * grid <= 448)%Z /\
  (X = 0 \/ pow2 (Z.of_nat (degree p) * grid) <= Rabs X).
Proof.
  accepted. destruct homogeneous_and_low as [H D], on_grid as [Most All].
  split; [clear - D Most; nia |]. destruct (Req_dec X 0) as [| N]; [now left | right].
  now apply multiple_size, N; apply polynomial_on_grid, (inputs_below _ _ _ Below).
Qed.

Lemma by_sign sign : is_finite_on input p ->
  match Rcompare X 0 with Lt => -1 | Eq => 0 | Gt => 1 end%Z = sign -> [whole sign] = expected.
Proof. intros [s E]%slack_is_finite <-. now rewrite expected_is, E. Qed.

Lemma filter_result : limit = NaN \/ is_finite_on input p /\ is_finite_value limit = true /\
  if less limit (times m value value) then if sign_of value then X < 0 else 0 < X
  else X ^ 2 <= 4 * real_of limit.
Proof.
  accepted. unfold filtered_value, filtered_limit. rewrite Value, Limit.
  exact (filter_decides _ _ _ (m_is_mode Setting) _ Filter).
Qed.

Theorem by_filter negative : less limit (times m value value) = true -> sign_of value = negative ->
  [whole (if negative then -1 else 1)] = expected.
Proof.
  destruct filter_result as [-> | (Fin & _ & Sign)]; [discriminate |]. intros Test <-.
  rewrite Test in Sign. apply by_sign; [exact Fin |].
  destruct (sign_of value); [now rewrite Rcompare_Lt | now rewrite Rcompare_Gt].
Qed.

Theorem by_flatness c : equal value (constant 0 0) = true -> agree input c = true ->
  vanishes c p = true -> [whole 0] = expected.
Proof.
  accepted. unfold filtered_value. rewrite Value. intros Zero Agree Vanishes. apply by_sign.
  - apply (finite_value_needs_finite _ _ _ (m_is_mode Setting)). revert Zero.
    now destruct (run_in_mode _ _ _).
  - now rewrite (flat_is_zero _ _ _ Agree Vanishes), Rcompare_Eq.
Qed.

Theorem by_small_limit twice : less limit (times m value value) = false ->
  (exponent_above limit + 2 <=? twice * grid)%Z = true ->
  (twice =? 2 * Z.of_nat (degree p))%Z = true ->
  [whole 0] = expected.
Proof.
  intros Test Small%Z.leb_le ->%Z.eqb_eq. destruct zero_or_large as [Most Cases].
  set (k := (Z.of_nat (degree p) * grid)%Z) in *.
  destruct (exponent_is_above limit (k + k + -2)) as (_ & l & t & E & Size%Rabs_lt_inv); [lia |].
  destruct filter_result as [| (Fin & _ & Bound)]; [congruence |]. rewrite Test, E in Bound.
  apply by_sign; [exact Fin |]. destruct Cases as [-> | Large]; [now rewrite Rcompare_Eq | exfalso].
  rewrite !bpow_plus in Size. change (pow2 (-2)) with (/ 4) in Size. rewrite <- pow2_abs in Bound.
  pose proof (bpow_gt_0 radix2 k) as Positive. cbn [real_of] in Bound.
  clear - Size Bound Large Positive. nra.
Qed.

Notation one := (fst (ends_from estimate numbers)).
Notation other := (snd (ends_from estimate numbers)).

Lemma of_only_output claim :
  for_each_output (doubles r) claim (numbered numbers) (estimate (numbered numbers)) ->
  claim (ends_from estimate numbers) exact.
Proof.
  accepted. unfold for_each_output, ends_from. rewrite Outputs', <- exact_of_given.
  now inversion 1.
Qed.

Theorem by_ends : is_moderate (doubles r) numbers = true ->
  (less (constant 0 0) one = true -> less (constant 0 0) other = true -> [whole 1] = expected) /\
  (less one (constant 0 0) = true -> less other (constant 0 0) = true -> [whole (-1)] = expected) /\
  (equal one (constant 0 0) = true -> equal other (constant 0 0) = true -> [whole 0] = expected).
Proof.
  accepted. intros Moderate%Runner.moderate_numbers.
  pose proof (of_only_output _ (estimate_is_sound Setting _ (proj2 given_are_doubles) Moderate))
    as S.
  unfold settles in S. rewrite Gives', !andb_true_iff in S. rewrite expected_is, zero_is_whole.
  clear - S. repeat split; intros; f_equal; symmetry; tauto.
Qed.

Theorem by_small_ends d : is_moderate (doubles r) numbers = true ->
  (exponent_above (plus nearest (v_abs one) (v_abs other)) <=? d * grid)%Z = true ->
  (d =? Z.of_nat (degree p))%Z = true -> [whole 0] = expected.
Proof.
  accepted. intros Moderate%Runner.moderate_numbers Small%Z.leb_le ->%Z.eqb_eq.
  pose proof (of_only_output _ (estimate_bounds Setting _ (proj2 given_are_doubles) Moderate)) as B.
  assert (Fin : is_finite_on input p).
  { apply (inputs_below _ _ _ Below). intros i <-%given_is_input. generalize (Moderate i).
    destruct (format_of (doubles r)), (limit_of (doubles r)); try discriminate.
    now destruct (numbered _ i). }
  apply by_sign; [exact Fin |].
  destruct zero_or_large as [Most [-> | Large]]; [now rewrite Rcompare_Eq | exfalso].
  set (k := (Z.of_nat (degree p) * grid)%Z) in *. destruct (slack_is_finite _ _ Fin) as [s E].
  destruct (exponent_is_above (plus nearest (v_abs one) (v_abs other)) k)
    as (Least & y & t & Sum & Size%Rabs_lt_inv); [lia |].
  cbv beta in B. rewrite E in B. revert Sum B.
  destruct one as [| | a ?], other as [| | b ?]; try discriminate.
  unfold plus. cbn [rounded default_mode v_abs v_add signed round_to real_of].
  case Rlt_bool; [intros [= <- _] B | discriminate]. specialize (B eq_refl eq_refl).
  assert (Power : is_number Binary64 (pow2 k)) by (apply number_bpow; cbn; lia).
  apply (abs_round_ge_generic radix2 _ ZnearestE _ _ (proj1 Power)) in Large.
  apply (Rle_trans _ _ _ Large), (nearest_le Binary64) in B.
  rewrite nearest_number in B by exact Power.
  lra.
Qed.

Theorem by_whole_sign : is_some (whole_sign_of r fit numbers grid) = true ->
  [whole (the 0%Z (whole_sign_of r fit numbers grid))] = expected.
Proof.
  accepted. intros Answer%(Runner.the_some 0%Z). rewrite expected_is, <- exact_of_given.
  destruct given_are_doubles as [Format Doubles]. unfold are_inputs in Doubles.
  rewrite Format in Doubles. f_equal. symmetry.
  replace (slack_of p) with (hd (Whole 0) (outputs (doubles r))) by now rewrite Outputs'.
  apply whole_sign_is_right with (5 := Answer); try assumption; [apply Setting |].
  split; [apply on_grid |]. intros i I. unfold reals. rewrite given_is_input by exact I.
  now apply on_grid.
Qed.

Theorem by_the_rest : rest (numbered numbers) = expected.
Proof.
  accepted. rewrite (rest_is_right Setting) by apply given_are_doubles.
  rewrite expected_is, <- exact_of_given. unfold contract. now rewrite Gives', Outputs'.
Qed.

End Call.

Ltac agreement_of test :=
  lazymatch test with
  | andb ?a ?b => let c := agreement_of a in let d := agreement_of b in constr:(Both c d)
  | same_bits (_ ?i) (_ ?j) => constr:(Same i j)
  end.

Ltac is_true := vm_compute; reflexivity.

Ltac by_its_tests S :=
  match goal with
  | |- _ (numbered _) = _ => exact (by_the_rest _ _ _ _ _ _ S)
  | Some : is_some _ = true |- [whole (the _ _)] = _ => exact (by_whole_sign _ _ _ _ _ _ S Some)
  | Test : less (filtered_limit _ _ _) _ = true, Sign : sign_of _ = _ |- _ =>
      exact (by_filter _ _ _ _ _ _ S _ Test Sign)
  | Zero : equal (filtered_value _ _ _) _ = true, Flat : andb ?a ?b = true |- [whole 0] = _ =>
      let c := agreement_of (andb a b) in apply (by_flatness _ _ _ _ _ _ S c Zero Flat); is_true
  | Test : less (filtered_limit _ _ _) _ = false, Small : (_ + 2 <=? _)%Z = true |- [whole 0] = _ =>
      apply (by_small_limit _ _ _ _ _ _ S _ Test Small); is_true
  | Within : is_moderate _ _ = true, Small : (exponent_above _ <=? _)%Z = true |- [whole 0] = _ =>
      apply (by_small_ends _ _ _ _ _ _ S _ Within Small); is_true
  | Within : is_moderate _ _ = true,
    One : less (constant 0 0) (fst _) = true, Other : less (constant 0 0) (snd _) = true
    |- [whole 1] = _ => exact (proj1 (by_ends _ _ _ _ _ _ S Within) One Other)
  | Within : is_moderate _ _ = true,
    One : less (fst _) (constant 0 0) = true, Other : less (snd _) (constant 0 0) = true
    |- [whole (-1)] = _ => exact (proj1 (proj2 (by_ends _ _ _ _ _ _ S Within)) One Other)
  | Within : is_moderate _ _ = true,
    One : equal (fst _) (constant 0 0) = true, Other : equal (snd _) (constant 0 0) = true
    |- [whole 0] = _ => exact (proj2 (proj2 (by_ends _ _ _ _ _ _ S Within)) One Other)
  | _ => fail 1 "the tests on this path do not give its sign"
  end.

Lemma either_way {T} (test : bool) (a b c : T) :
  (test = true -> a = c) -> (test = false -> b = c) -> (if test then a else b) = c.
Proof. destruct test; auto. Qed.

Ltac every_path_is_right S :=
  repeat lazymatch goal with |- (if _ then _ else _) = _ => apply either_way; intros ? end;
  by_its_tests S.
