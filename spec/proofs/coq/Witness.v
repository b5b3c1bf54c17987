(* Shows that the hypotheses of a stage's theorem can be met, by small whole numbers. *)
From Coq Require Import Lra Lia.
From Flocq Require Import Core.
From Interval Require Import Tactic.
From Coq Require Export Reals ZArith.
From Truevec Require Export Formula Expression.
Open Scope R_scope.

Definition example_integer (i : nat) : Z := 1 + 7 ^ Z.of_nat i mod 31.
Definition example (i : nat) : R := IZR (example_integer i).

Lemma example_is_binary32 (inputs_limit : input_limit) : (5 <= limit)%Z -> binary32_inputs example.
Proof.
  intros L i. assert (B : (1 <= example_integer i <= 32)%Z).
  { pose proof (Z.mod_pos_bound (7 ^ Z.of_nat i) 31). unfold example_integer. lia. }
  unfold example. generalize dependent (example_integer i). intros n B. rewrite <- abs_IZR. repeat split.
  - apply generic_format_FLT. exists (Float radix2 n 0); simpl; try lia. unfold F2R. simpl. ring.
  - right. apply Rle_trans with (bpow radix2 0). apply bpow_le. lia. apply IZR_le. lia.
  - apply Rle_trans with (bpow radix2 5). apply IZR_le. simpl. lia. apply bpow_le. lia.
Qed.

Lemma one_if_zero_of_other x : x <> 0 -> one_if_zero x = x.
Proof. unfold one_if_zero. now destruct Req_EM_T. Qed.

Ltac not_zero := first [apply Rgt_not_eq, Rlt_gt; interval | apply Rlt_not_eq; interval].

Ltac meet_hypotheses :=
  exists example; split; [now apply example_is_binary32|]; cbn [defined meaning]; unfold example;
  repeat match goal with |- context [example_integer ?i] =>
    let n := eval vm_compute in (example_integer i) in change (example_integer i) with n
  end;
  rewrite ?one_if_zero_of_other by not_zero; repeat apply conj;
  lazymatch goal with
  | |- True => exact I
  | |- _ <> _ => not_zero
  | |- _ \/ _ => left; not_zero
  | |- _ <= _ => interval
  end.
