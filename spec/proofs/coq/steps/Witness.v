(* Shows that the hypotheses of a stage's theorem can be met, by small whole numbers. *)
From Coq Require Import Lra Lia.
From Flocq Require Import Core.
From Interval Require Import Tactic.
From Coq Require Export Reals ZArith.
From Truevec Require Export Formula Expression.
Open Scope R_scope.

Definition example_integer (i : nat) : Z := 1 + 7 ^ Z.of_nat i mod 31.
Definition example (start i : nat) : R := IZR (example_integer (start + i)).

Lemma example_is_binary32 (inputs_limit : input_limit) start :
  (5 <= limit)%Z -> binary32_inputs (example start).
Proof.
  intros L i. unfold example. generalize (start + i)%nat. clear i. intros i.
  assert (B : (1 <= example_integer i <= 32)%Z).
  { pose proof (Z.mod_pos_bound (7 ^ Z.of_nat i) 31). unfold example_integer. lia. }
  generalize dependent (example_integer i). intros n B. rewrite <- abs_IZR. repeat split.
  - apply generic_format_FLT. exists (Float radix2 n 0); simpl; try lia. unfold F2R. simpl. ring.
  - right. apply Rle_trans with (bpow radix2 0). apply bpow_le. lia. apply IZR_le. lia.
  - apply Rle_trans with (bpow radix2 5). apply IZR_le. simpl. lia. apply bpow_le. lia.
Qed.

Lemma one_if_zero_of_other x : x <> 0 -> one_if_zero x = x.
Proof. unfold one_if_zero. now destruct Req_EM_T. Qed.

Ltac not_zero := first [apply Rgt_not_eq, Rlt_gt; interval | apply Rlt_not_eq; interval].

(* The outputs of a tape share most of their divisors and roots. *)
Ltac each_condition_once :=
  repeat match goal with
  | |- context [?x <> 0] =>
      lazymatch goal with _ : x <> 0 |- _ => fail | _ => assert (x <> 0) by not_zero end
  | |- context [0 <= ?x] =>
      lazymatch goal with _ : 0 <= x |- _ => fail | _ => assert (0 <= x) by interval end
  end.

Ltac try_example start :=
  exists (example start); split; [now apply example_is_binary32|];
  cbn [defined meaning]; unfold example;
  repeat match goal with |- context [example_integer ?i] =>
    let n := eval vm_compute in (example_integer i) in change (example_integer i) with n
  end;
  rewrite ?one_if_zero_of_other by not_zero; each_condition_once; repeat apply conj;
  solve [exact I | assumption | left; assumption].

(* A root may be of a negative number at some of them. *)
Ltac try_examples start :=
  lazymatch start with
  | O => try_example start
  | S ?next => first [try_example start | try_examples next]
  end.
Ltac meet_hypotheses := try_examples 14%nat.
