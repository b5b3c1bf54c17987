(* What is claimed of the traced stages of a formula. Each theorem needs only a computation: that
   the formula is accepted, and that the trace has just the steps that were proved right. *)
From Coq Require Export Reals ZArith Bool.
From Truevec Require Export Formula Expression.
From Truevec Require Import Range Estimate EstimateProof Recheck RecheckProof Pairing.

Definition same_ends (p q : expr * expr) : bool := same (fst p) (fst q) && same (snd p) (snd q).

Lemma same_ends_sound p q : same_ends p q = true -> p = q.
Proof. destruct p, q. intros [E%same_sound F%same_sound]%andb_prop. now f_equal. Qed.

Section Stages.
Context {inputs_limit : input_limit}.

Definition is_enclosed (f : formula) (ends : expr * expr) : Prop :=
  forall input, binary32_inputs input -> defined input f ->
  encloses_or_gives_up input ends (meaning input f).

Theorem estimate_is_right fused is_predicate f ends :
  estimate_accepts fused is_predicate f && same_ends (estimate fused is_predicate f) ends = true ->
  is_enclosed f ends.
Proof. intros [A <-%same_ends_sound]%andb_prop input inputs. now apply estimate_encloses. Qed.

Theorem paired_is_right fused is_predicate f ends :
  (let own := estimate fused is_predicate f in
   estimate_accepts fused is_predicate f && same_ends (paired (fst own), paired (snd own)) ends) =
     true ->
  is_enclosed f ends.
Proof.
  intros [A <-%same_ends_sound]%andb_prop input inputs D.
  now apply paired_encloses, estimate_encloses.
Qed.

Theorem recheck_is_right fused f ends :
  recheck_accepts fused f && same_ends (recheck fused f) ends = true -> is_enclosed f ends.
Proof. intros [A <-%same_ends_sound]%andb_prop input inputs. now apply recheck_encloses. Qed.

(* These ends are also NaN if the radius that they test is. *)
Definition is_enclosed_if_exact (f : formula) (ends : expr * expr) : Prop :=
  forall input, binary32_inputs input -> defined input f ->
  match fst ends with OnlyIfLess radius _ _ => given_up input radius | _ => False end \/
  encloses_or_gives_up input ends (meaning input f).

Theorem if_exact_is_right fused f ends :
  recheck_accepts fused f && same_ends (ends_if_exact fused f) ends = true ->
  is_enclosed_if_exact f ends.
Proof. intros [A <-%same_ends_sound]%andb_prop input inputs. now apply ends_if_exact_enclose. Qed.

End Stages.
