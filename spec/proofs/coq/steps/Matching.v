(* Checks a form's outputs against their traces, one by one. *)
From Coq Require Import Bool List.

Fixpoint all_match {A B} (test : A -> B -> bool) (these : list A) (those : list B) : bool :=
  match these, those with
  | nil, nil => true
  | a :: these, b :: those => test a b && all_match test these those
  | _, _ => false
  end.

Lemma all_match_sound {A B} (test : A -> B -> bool) these those :
  all_match test these those = true -> Forall2 (fun a b => test a b = true) these those.
Proof.
  revert those. induction these; intros []; try easy. intros []%andb_prop. constructor; auto.
Qed.
