(* The residuals that the recheck computes are exactly what its sums and products round away. *)
From Coq Require Import Reals ZArith Lra Lia.
From Flocq Require Import Core.
From Truevec Require Residuals.
From Truevec Require Import Near Expression Recheck.
Open Scope R_scope.

Notation is_double := (generic_format radix2 (FLT_exp (-1074) 53)).

Section Residuals.
Variable input : nat -> R.
Notation computed := (computed input).
Variables a b : expr.
Hypotheses (a_is_double : is_double (computed a)) (b_is_double : is_double (computed b)).

Lemma sum_residual_is_exact :
  computed (sum_residual a b) = computed a + computed b - computed (Add a b).
Proof. now apply Residuals.two_sum. Qed.

Lemma product_residual_is_exact fused :
  computed a * computed b = 0 \/ bpow radix2 (-969) <= Rabs (computed a * computed b) ->
  computed (product_residual fused a b) = computed a * computed b - computed (Mul a b).
Proof.
  intros large. pose proof (Residuals.dekker_if_large _ _ a_is_double b_is_double large) as E.
  cbv zeta in E.
  destruct fused; cbn [product_residual leading_half Expression.computed]; unfold rnd.
  - rewrite Rplus_comm. apply round_generic; auto with typeclass_instances.
    refine (eq_ind _ is_double _ _ E). apply generic_format_round; auto with typeclass_instances.
  - change (bpow radix2 0) with 1. rewrite !Rmult_1_r. exact E.
Qed.

End Residuals.
