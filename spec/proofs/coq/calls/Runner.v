(* The words of listings/calls.cpp, which prints the ways that a single call can go, and the tactic
   that follows each of them to the contract's bits. *)
From Coq Require Import Reals ZArith Bool List Lra.
From Flocq Require Import Core.
From Truevec Require Import Formula Contract Form Values Claims Turning ProgressProof.
From Truevec Require Export Progress.
Import ListNotations.

Definition on {T} (stage : (nat -> value) -> T) (numbers : list value) := stage (numbered numbers).

(* The theorem of a whole call. Its arguments are flattened to a list of numbers. *)
Definition returns_the_contract (F : form) (call : list value -> list bits) : Prop :=
  forall numbers, Forall (is_in (format_of F)) numbers ->
  call numbers = map Bits (contract F (numbered numbers)).

Definition is_within_limit (limit : option Z) (a : value) : bool :=
  match limit, a with
  | None, _ => true
  | Some L, Finite x _ =>
      Req_bool x 0 || Rle_bool (bpow radix2 (- L)) (Rabs x) && Rle_bool (Rabs x) (bpow radix2 L)
  | _, _ => false
  end.
Definition is_moderate (F : form) := forallb (is_within_limit (limit_of F)).
Definition only_finite := map (fun a => if is_finite_value a then a else whole 0).
Definition unless_immoderate (F : form) (numbers : list value) (one_end : value) : value :=
  if is_moderate F numbers then one_end else NaN.

Definition is_some {T} (maybe : option T) : bool := if maybe then true else false.
Definition the {T} (default : T) (maybe : option T) : T :=
  match maybe with Some it => it | None => default end.
Definition component (k : nat) (results : list bits) : bits := nth k results AnyNaN.
Definition is_yes (results : list bits) : bool := v_less (whole 0) (value_of (component 0 results)).
Notation picked := Turning.picked.

Lemma numbered_all (P : value -> Prop) numbers :
  P (whole 0) -> Forall P numbers -> forall i, P (numbered numbers i).
Proof.
  intros Zero All i. unfold numbered.
  destruct (nth_in_or_default i numbers (whole 0)) as [I | ->]; [| easy].
  revert I. now apply Forall_forall.
Qed.

Lemma numbers_are_inputs F numbers :
  Forall (is_in (format_of F)) numbers -> are_inputs F (numbered numbers).
Proof.
  refine (numbered_all _ _ _). cbn. rewrite Rabs_R0.
  auto using generic_format_0, bpow_gt_0, Rle_refl.
Qed.

Lemma moderate_numbers F numbers : is_moderate F numbers = true ->
  are_moderate F (numbered numbers).
Proof.
  intros M. refine (numbered_all _ _ _ _); [destruct (limit_of F); cbn; auto |].
  apply Forall_forall. intros a I. apply (proj1 (forallb_forall _ _) M) in I. revert I.
  destruct (limit_of F), a; try easy. cbn.
  case Req_bool_spec; [auto |]. do 2 case Rle_bool_spec; auto; easy.
Qed.

Lemma without_limit F numbers : limit_of F = None -> is_moderate F numbers = true.
Proof. unfold is_moderate. intros ->. now apply forallb_forall. Qed.

Lemma the_some {T} (default : T) maybe : is_some maybe = true -> maybe = Some (the default maybe).
Proof. now destruct maybe. Qed.

Section Call.
Variables (F : form) (numbers : list value).
Hypothesis in_format : Forall (is_in (format_of F)) numbers.
Notation input := (numbered numbers).
Notation expected := (expected F input).
Let inputs := numbers_are_inputs F numbers in_format.

Lemma stage_settles ends : is_sound F ends -> is_moderate F numbers = true ->
  for_each_output F (settles F) input (on ends numbers).
Proof. intros S M%moderate_numbers. exact (S _ inputs M). Qed.

Lemma specials_reveal found : finds_specials F found ->
  is_moderate F (only_finite numbers) = true ->
  for_each_output F (reveals F) input (on found numbers).
Proof.
  intros S M%moderate_numbers. apply (S _ inputs). intros i. specialize (M i).
  unfold numbered, only_finite in M.
  now rewrite (map_nth (fun a => if is_finite_value a then a else whole 0) _ (whole 0)) in M.
Qed.

Lemma expansions_reveal ends found : expands F ends found -> is_moderate F numbers = true ->
  for_each_output F (reveals F) input (on found numbers).
Proof. intros [_ S] M%moderate_numbers. exact (S _ inputs M). Qed.

Lemma all_certain all : is_some (results_if_certain F all) = true ->
  for_each_output F (settles F) input all -> the [] (results_if_certain F all) = expected.
Proof. intros E%(the_some []) S. exact (certain_results_are_right _ _ _ _ S E). Qed.

Lemma exact_path_ends found p : is_exact_path F found -> is_right_so_far F input p ->
  results_of F (settle (on found numbers) p) = expected.
Proof. exact (exact_results_are_right F input inputs found p). Qed.

Lemma one_instruction found : is_exact_path F found -> gives F = Numbers ->
  map (fun v => canonical (computed_as v)) (on found numbers) = expected.
Proof. exact (native_results_are_right F input inputs found). Qed.

Lemma yes_or_no results holds : is_yes results = holds -> gives F = Truth -> results = expected ->
  truth holds = expected.
Proof.
  unfold ProgressProof.expected, contract. intros <- -> ->. destruct forallb; unfold is_yes; cbn;
    [rewrite Rlt_bool_true | rewrite Rlt_bool_false]; easy || lra.
Qed.

Fixpoint are_components (k : nat) (all : list bits) : Prop :=
  match all with
  | [] => True
  | b :: rest => b = component k expected /\ are_components (S k) rest
  end.

Lemma by_components all : gives F = Numbers -> length all = length (output_steps F) ->
  are_components 0 all -> all = expected.
Proof.
  intros G L C. apply (nth_ext _ _ AnyNaN AnyNaN).
  - unfold ProgressProof.expected, contract, outputs. now rewrite G, !map_length.
  - intros n. change n with (0 + n)%nat at 3. clear L. revert n C. generalize 0%nat.
    induction all as [| b all IH]; intros k n; [easy |]. intros [-> C] L. destruct n.
    + now rewrite Nat.add_0_r.
    + rewrite <- Nat.add_succ_comm. now apply IH, Nat.succ_lt_mono.
Qed.

Lemma expected_component k f : gives F = Numbers -> nth_error (outputs F) k = Some f ->
  component k expected = Bits (round_to (format_of F) (exact_value input f)).
Proof.
  unfold ProgressProof.expected, contract. intros -> E. apply nth_error_nth.
  now repeat apply map_nth_error.
Qed.

(* The first output of G, on the picked numbers, is output k of F. *)
Definition is_lane (G : form) (picks : list nat) (k : nat) : Prop :=
  (format_of G, gives G, limit_of G) = (format_of F, gives F, limit_of F) /\
  match outputs G, nth_error (outputs F) k with
  | g :: _, Some f => alike picks g f
  | _, _ => false
  end = true.

Lemma lane_output G picks k : is_lane G picks k ->
  are_inputs G (numbered (picked picks numbers)) /\
  exists f g others, nth_error (outputs F) k = Some f /\ outputs G = g :: others /\
    exact_value (numbered (picked picks numbers)) g = exact_value input f.
Proof.
  intros [[= Format _ _] A]. split.
  - apply numbers_are_inputs, Forall_map, Forall_forall. rewrite Format. intros i _. apply inputs.
  - destruct (outputs G) as [| g others], nth_error as [f |]; try easy. exists f, g, others.
    repeat split. apply alike_agree; eauto using in_format_consistent.
Qed.

Lemma lane_settles G ends picks k :
  is_sound G ends -> is_lane G picks k -> is_moderate F (picked picks numbers) = true ->
  exists f, nth_error (outputs F) k = Some f /\
    settles F (first (on ends (picked picks numbers))) (exact_value input f).
Proof.
  intros S L M. destruct (lane_output _ _ _ L) as (I & f & g & others & K & O & E).
  destruct L as [[= Format Gives Limit] _]. unfold is_moderate in M. rewrite <- Limit in M.
  specialize (S _ I (moderate_numbers G _ M)). exists f. split; [easy |]. rewrite <- E.
  unfold for_each_output, settles, on in *. rewrite O, Format, Gives in S. now inversion S.
Qed.

Lemma lane_number G ends picks k : let e := first (on ends (picked picks numbers)) in
  is_sound G ends -> ends_agree (cast F (fst e)) (cast F (snd e)) = true ->
  is_lane G picks k -> gives F = Numbers -> is_moderate F (picked picks numbers) = true ->
  cast F (fst e) = component k expected.
Proof.
  intros e S A L N M. destruct (lane_settles _ _ _ _ S L M) as (f & K & Settles).
  rewrite (expected_component _ _ N K). now apply rounded_is_certain.
Qed.

Lemma lane_truth G ends picks holds : let e := first (on ends (picked picks numbers)) in
  let found := sign_if_certain (fst e, snd e) in
  is_sound G ends -> is_some found = true -> the false found = holds -> is_lane G picks 0 ->
  gives F = Truth -> length (outputs F) = 1%nat -> is_moderate F (picked picks numbers) = true ->
  truth holds = expected.
Proof.
  intros e found S E%(the_some false) <- L T One M.
  destruct (lane_settles _ _ _ _ S L M) as (f & K & Settles).
  unfold ProgressProof.expected, contract. rewrite T. destruct (outputs F) as [| ? []]; try easy.
  injection K as ->. cbn [map forallb].
  now rewrite andb_true_r, (sign_is_certain _ _ _ _ T Settles E).
Qed.

Lemma lane_instruction G found picks k : is_exact_path G found -> is_lane G picks k ->
  gives F = Numbers ->
  canonical (computed_as (hd NaN (on found (picked picks numbers)))) = component k expected.
Proof.
  intros S L N. destruct (lane_output _ _ _ L) as (I & f & g & others & K & O & E).
  destruct L as [[= Format Gives _] _]. unfold on, canonical.
  rewrite (expected_component _ _ N K), value_of_computed, (S _ I), O, Gives, N, Format.
  cbn [map hd].
  now rewrite E.
Qed.

(* Each lane checks only its own components against the limit, but all lanes must agree. *)
Lemma agreeing_lane checked one other :
  ends_agree (cast F (unless_immoderate F checked one)) other = true ->
  is_moderate F checked = true /\ unless_immoderate F checked one = one.
Proof.
  unfold unless_immoderate, cast, ends_agree. destruct is_moderate; [easy |].
  generalize (format_of F). now intros []; destruct same_bits.
Qed.

Lemma moderate_together one other : is_moderate F (picked one numbers) = true ->
  is_moderate F (picked other numbers) = true ->
    is_moderate F (picked (one ++ other) numbers) = true.
Proof. unfold is_moderate, Turning.picked. rewrite map_app, forallb_app. now intros -> ->. Qed.

Lemma moderate_part all part : is_moderate F (picked all numbers) = true ->
  forallb (fun i => existsb (Nat.eqb i) all) part = true ->
    is_moderate F (picked part numbers) = true.
Proof.
  unfold is_moderate. rewrite !forallb_forall. intros All Part a (i & <- & I)%in_map_iff.
  apply Part, existsb_exists in I as (j & J & <-%Nat.eqb_eq). now apply All, in_map.
Qed.

End Call.

Ltac each_branch :=
  repeat lazymatch goal with |- (if ?test then _ else _) = _ => destruct test eqn:? end.

Ltac from_a_stage :=
  lazymatch goal with
  | |- for_each_output _ (settles _) _ (on ?ends _) =>
      apply stage_settles; [assumption | | assumption];
      lazymatch goal with S : expands _ ends _ |- _ => exact (proj1 S) | _ => assumption end
  | S : expands _ _ ?found |- for_each_output _ _ _ (on ?found _) =>
      apply expansions_reveal with (2 := S); assumption
  | |- _ => apply specials_reveal; assumption
  end.

Ltac right_so_far :=
  lazymatch goal with
  | |- is_right_so_far _ _ (start _) => apply start_is_right
  | |- is_right_so_far _ _ (learn _ _ _) => apply learn_is_right; [from_a_stage | right_so_far]
  | |- is_right_so_far _ _ (learn_specials _ _ _) =>
      apply learn_specials_is_right; [from_a_stage | right_so_far]
  end.

Ltac whole_result :=
  lazymatch goal with
  | |- the _ _ = _ => apply all_certain; [assumption | from_a_stage]
  | |- results_of _ (settle _ _) = _ => apply exact_path_ends; [assumption .. | right_so_far]
  | |- results_of _ _ = _ => apply settled_results_are_right; [right_so_far | assumption]
  | |- map _ _ = _ => apply one_instruction; [assumption .. | reflexivity]
  end.

Ltac agreeing_lanes :=
  repeat lazymatch goal with
  | A : _ && _ = true |- _ => apply andb_prop in A as [? ?]
  | A : ends_agree (cast _ (unless_immoderate _ _ _)) _ = true |- _ =>
      let E := fresh in destruct (agreeing_lane _ _ _ _ A) as [? E]; rewrite E in *; clear E
  | A : is_moderate _ (picked _ _) = true, B : is_moderate _ (picked _ _) = true |- _ =>
      apply (moderate_together _ _ _ _ A) in B; clear A
  end.

Ltac lane_is_moderate :=
  lazymatch goal with
  | M : is_moderate _ (picked _ _) = true |- _ => apply (moderate_part _ _ _ _ M); reflexivity
  | |- _ => apply without_limit; reflexivity
  end.

Ltac one_component :=
  lazymatch goal with
  | |- component ?k _ = component ?k _ => apply f_equal; whole_result
  | S : is_exact_path ?G ?found |- canonical (computed_as (hd _ (on ?found _))) = _ =>
      apply lane_instruction with (2 := S); [assumption | now split | reflexivity]
  | S : is_sound ?G ?ends |- cast _ (fst (first (on ?ends _))) = _ =>
      apply lane_number with (2 := S); [assumption .. | now split | reflexivity | lane_is_moderate]
  end.

Ltac one_branch :=
  lazymatch goal with
  | E : is_yes _ = ?holds |- truth ?holds = _ =>
      apply yes_or_no with (1 := E); [reflexivity | whole_result]
  | E : the false (sign_if_certain (fst (first (on ?ends _)), _)) = ?holds, S : is_sound _ ?ends
    |- truth ?holds = _ =>
      apply lane_truth with (2 := S) (4 := E);
        [assumption .. | now split | reflexivity | reflexivity | lane_is_moderate]
  | |- _ :: _ = _ =>
      agreeing_lanes; apply by_components; [reflexivity .. |];
      repeat (split; [one_component |]); exact I
  | |- _ => whole_result
  end.

Ltac follow_each_branch :=
  lazymatch goal with |- returns_the_contract ?F _ =>
    intros numbers in_format; cbv beta;
    change (map Bits (contract F (numbered numbers))) with (expected F (numbered numbers))
  end;
  each_branch; (solve [one_branch] || fail "a branch may return other bits").
