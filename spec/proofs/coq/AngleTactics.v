(* Settles the conditions of Angle.angle_encloses for the constants of a trace. *)
From Interval Require Import Tactic.
From Truevec Require Import Tactics.
From Truevec Require Export Polynomial Angle.
Open Scope R_scope.

Lemma same_trace a b : (if expr_eq_dec a b then true else false) = true -> a = b.
Proof. now destruct expr_eq_dec. Qed.

(* Taylor models need a smooth function, so the two signs are bounded apart. *)
Lemma abs_within x bound : x - bound <= 0 /\ 0 <= x + bound -> Rabs x - bound <= 0.
Proof. unfold Rabs. destruct Rcase_abs; lra. Qed.

Ltac to_numbers :=
  cbv [close small_coefficient odd_polynomial horner value_of fst snd u bpow];
  repeat match goal with |- context [Z.pow_pos ?b ?n] =>
    let power := eval vm_compute in (Z.pow_pos b n) in change (Z.pow_pos b n) with power
  end.

(* Leaves only the approximation error, so that a wrong kernel is turned down quickly. *)
Ltac cheap_angle_condition unfold_steps :=
  lazymatch goal with
  | |- approximates _ _ => idtac
  | |- nonzero _ => assumption
  | |- Forall _ _ => repeat apply Forall_cons; try apply Forall_nil; to_numbers; lra
  | |- close _ _ /\ _ => to_numbers; repeat split; interval with (i_prec 80)
  | |- _ <= _ <= _ => to_numbers; lra
  | |- exact _ _ = _ => unfold_steps; to_reals; reflexivity
  | |- @eq expr _ _ => apply same_trace; by_computation
  | |- _ = _ => by_computation
  end.

Ltac bound_approximation_error :=
  intros t range; to_numbers; apply abs_within; split;
  interval with (i_bisect t, i_taylor t, i_degree 10, i_prec 110, i_depth 40).
