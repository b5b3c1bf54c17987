(* Each rule of src/conformance/bounds/bounded.cpp, read in real numbers, covers its step. *)
From Coq Require Import Reals Psatz.
From Flocq Require Import Core.
From Truevec Require Import Textbook.

Definition shipped :=
  Rules input_bound plus_bound minus_bound times_bound over_bound root_bound worst_of_two.

Ltac each_branch :=
  repeat match goal with
  | |- context [if ?test then _ else _] =>
      lazymatch test with
      | in_domain _ => destruct test
      | less ?a ?b => destruct (Rlt_bool_spec a b)
      | at_most ?a ?b => destruct (Rle_bool_spec a b)
      | equal ?a ?b => destruct (Req_bool_spec a b)
      end
  end.

Ltac numerals := cbv [roundoff least_normal largest constant] in *; simpl bpow in *.

Lemma zero : constant 0 0 = 0.
Proof. numerals. lra. Qed.

Ltac rule_covers rule :=
  cbv [allows covers carried_by_product carried_by_quotient carried_by_root];
  match goal with |- in_domain ?result = true -> _ =>
    remember result as outcome eqn:Outcome; revert Outcome
  end;
  unfold rule; rewrite ?zero; each_branch; intros ->; cbn [value error in_domain];
  intros [=]; numerals; repeat split; lra.

Theorem shipped_rules_are_sound : are_sound shipped.
Proof.
  split; cbn [shipped of_input of_plus of_minus of_times of_over of_root of_either].
  - intros x. unfold input_bound. rewrite zero. each_branch; simpl; lra.
  - intros a b. rule_covers plus_bound.
  - intros a b. rule_covers minus_bound.
  - intros a b. rule_covers times_bound.
  - intros a b. rule_covers over_bound.
  - intros a. rule_covers root_bound.
  - intros a b. unfold worst_of_two.
    each_branch; intros [=]; simpl; rewrite (Rmax_left _ _ (Rle_refl (error a))); repeat split; lra.
Qed.

Theorem worst_of_three_is_nested a b c : worst_of_three a b c = worst_of_two (worst_of_two a b) c.
Proof.
  destruct a as [? ? []], b as [? ? []], c as [? ? []]; cbv -[Rmax];
    now rewrite !(Rmax_left _ _ (Rle_refl _)).
Qed.

(* The hypotheses can be met: 1 + 1 is in the domain. *)
Example a_sum_is_in_domain : in_domain (analyse (fun _ => 0) shipped (Plus One One)) = true.
Proof.
  cbn [analyse shipped of_plus]. unfold plus_bound. cbn [value error in_domain].
  rewrite Rabs_pos_eq by lra. each_branch; try reflexivity; exfalso; numerals; lra.
Qed.
