(* The estimate for doubles bounds the size of the exact value, as a call for a sign assumes. *)
From Coq Require Import Reals ZArith Lra Bool List.
From Flocq Require Import Core.
From Truevec Require Import Near Formula Expression PairRanges Pairs PairSteps PairEnclosure.
From Truevec Require Import PairFailures.
From Truevec Require Import Contract Form Values Machine Claims ZeroSigns PairSound.
From Truevec Require SignCall.
Open Scope R_scope.

Lemma parts_bound_size limit input fused F f h l bound :
  binary64_inputs limit (reals input) -> all_finite input -> (forall i, is_consistent (input i)) ->
  is_algebraic f = true -> parts_accepted fused limit F f h l bound = true ->
  let '(one, other) := ends_of h l bound in
  run input one = NaN \/ Rabs (rnd (real_of (exact_value input f))) <=
                         Rabs (real_of (run input one)) + Rabs (real_of (run input other)).
Proof.
  intros Inputs Fin Consistent Algebraic. unfold parts_accepted, ends_of.
  destruct walk as [a |] eqn:Walk; [| discriminate].
  intros [[[H%same_sound L%same_sound]%andb_prop B]%andb_prop _]%andb_prop.
  assert (Lost : has_failed (input := reals input) a -> run input (Sub h (Sub bound l)) = NaN).
  { intros N. apply (run_lost _ Fin). cbn [unsigned is_lost]. rewrite H, L. destruct N; tauto. }
  destruct (fails_unless_regular Inputs fused f) as [| Regular]; [auto |].
  destruct (accepted_pair_encloses Inputs fused f (high a) (low a) (unsigned bound)) as [Up | P];
    [unfold accepts_pair; now rewrite Walk, B, !same_itself | exact Regular | .. ].
  { left. apply Lost. left. now apply given_up_is_lost. }
  right. rewrite <- H, <- L in P. destruct (ends_of_enclose _ _ _ _ _ P) as (F1 & F2 & Between & _).
  destruct (exact_parts Fin Consistent _ Algebraic Regular) as (s & -> & _).
  destruct (run_unsigned _ (fst (ends_of h l bound)) Fin F1) as [? E1].
  destruct (run_unsigned _ (snd (ends_of h l bound)) Fin F2) as [? E2].
  cbn [ends_of fst snd] in E1, E2. rewrite E1, E2. cbn [real_of unsigned].
  cbn [ends_of fst snd] in Between. clear - Between. split_Rabs; lra.
Qed.

Theorem estimate_bounds_size fused F ends : estimate_accepts fused F ends = true ->
  SignCall.bounds_size F (traced ends).
Proof.
  unfold estimate_accepts. destruct (format_of F) eqn:Format; [discriminate |].
  destruct (limit_of F) as [limit |] eqn:Limit; [| discriminate]. intros Checks input I M.
  unfold for_each_output. revert Checks. generalize (outputs F).
  induction ends as [| [one other] ends IH]; intros [| f rest]; try discriminate; [constructor |].
  intros [Check ?]%andb_prop. constructor; [| now apply IH]. revert Check.
  unfold output_accepted. cbn [fst snd].
  destruct one as [| | | h [| | | bound l | | | | | | | |] | | | | | | | |]; try discriminate.
  intros [[A P]%andb_prop ->%same_sound]%andb_prop Fin _.
  destruct (parts_bound_size _ _ _ _ _ _ _ _ (doubles_are_inputs _ _ _ Format Limit I M)
              (limited_is_finite _ _ _ Limit M) (inputs_consistent _ _ I) A P) as [E | B].
  - now rewrite E in Fin.
  - exact B.
Qed.
