(* TwoSum and Dekker's product give exactly what a sum or product rounds away. *)
From Coq Require Import Reals ZArith Psatz.
From Flocq Require Import Core Pff2Flocq.
From Truevec Require Import BitRanges.
Open Scope R_scope.

Lemma small_integer_is_exact n : (Z.abs n < 2 ^ 53)%Z -> to_double (IZR n) = IZR n.
Proof.
  intros H. apply round_generic, generic_format_FLT; auto with typeclass_instances.
  exists (Float radix2 n 0); [unfold F2R; simpl; ring | exact H | easy].
Qed.

Local Notation "[ x ]" := (to_double x) (only parsing).

Theorem two_sum a b sum : is_double a -> is_double b -> sum = [a + b] ->
  [[a - [sum - [sum - a]]] + [b - [sum - a]]] = a + b - sum.
Proof.
  intros Fa Fb ->. apply Rplus_eq_reg_l with [a + b]. rewrite Rplus_minus.
  apply (TwoSum_correct (-1074) 53); try easy.
  intros n. now rewrite Z.even_opp, Z.even_add; destruct (Z.even n).
Qed.

(* The residual must stay clear of the subnormals: 969 is 1074 - 2 * 53 + 1. *)
Theorem dekker_if_large a b : is_double a -> is_double b ->
  a * b = 0 \/ pow2 (-969) <= Rabs (a * b) ->
  let a_high := [[a * 134217729] + [a - [a * 134217729]]] in let a_low := [a - a_high] in
  let b_high := [[b * 134217729] + [b - [b * 134217729]]] in let b_low := [b - b_high] in
  [[[[[a_high * b_high] - [a * b]] + [a_high * b_low]] + [a_low * b_high]] + [a_low * b_low]] =
  a * b - [a * b].
Proof.
  intros Fa Fb Large. cbv zeta.
  destruct (Dekker radix2 (-1074) 53 (fun n => negb (Z.even n))) with a b as [Exact _];
    try easy; [now left |].
  specialize (Exact Large).
  replace (pow2 (53 - Z.div2 53) + 1) with 134217729 in Exact by (simpl; lra).
  rewrite (Rplus_comm [a * 134217729]), (Rplus_comm [b * 134217729]).
  rewrite (Rplus_comm (- [a * b])) in Exact. unfold Rminus in *. lra.
Qed.

Corollary dekker a b : is_double a -> is_double b -> multiple (-969) (a * b) ->
  let a_high := [[a * 134217729] + [a - [a * 134217729]]] in let a_low := [a - a_high] in
  let b_high := [[b * 134217729] + [b - [b * 134217729]]] in let b_low := [b - b_high] in
  [[[[[a_high * b_high] - [a * b]] + [a_high * b_low]] + [a_low * b_high]] + [a_low * b_low]] =
  a * b - [a * b].
Proof. intros Fa Fb Large%multiple_zero_or_large. now apply dekker_if_large. Qed.

(* One fused step finds it too, since it is a double. *)
Theorem fused_residual a b : is_double a -> is_double b -> multiple (-969) (a * b) ->
  [- [a * b] + a * b] = a * b - [a * b].
Proof.
  intros Fa Fb Large. rewrite Rplus_comm. apply round_generic; auto with typeclass_instances.
  fold (a * b - [a * b]). rewrite <- (dekker a b) by easy.
  apply generic_format_round; auto with typeclass_instances.
Qed.
