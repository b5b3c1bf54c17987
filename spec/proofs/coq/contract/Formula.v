(* The formulas that a tape can hold, one for each output, and their exact values. *)
From Coq Require Import Reals ZArith.
Open Scope R_scope.

Inductive formula :=
| Argument (index : nat)
| Whole (number : Z)
| Sum (a b : formula) | Difference (a b : formula)
(* A predicate's a >= b. It differs from a - b only for infinities. *)
| Slack (a b : formula)
| Negative (a : formula) | Size (a : formula)
| Product (a b : formula) | Quotient (a b : formula)
| Root (a : formula) | OneIfZero (a : formula)
(* Of the point (x, y), for y >= 0. *)
| AngleOf (y x : formula).

(* A tape shares equal steps, so this is also whether two operands are the same step. *)
Definition formula_eq_dec (a b : formula) : {a = b} + {a <> b}.
Proof. decide equality; auto using Z.eq_dec, Nat.eq_dec. Defined.

Definition one_if_zero (x : R) : R := if Req_EM_T x 0 then 1 else x.

Section Meaning.
Variable input : nat -> R.

Fixpoint meaning (f : formula) : R :=
  match f with
  | Argument i => input i
  | Whole n => IZR n
  | Sum a b => meaning a + meaning b
  | Difference a b | Slack a b => meaning a - meaning b
  | Negative a => - meaning a
  | Size a => Rabs (meaning a)
  | Product a b => meaning a * meaning b
  | Quotient a b => meaning a / meaning b
  | Root a => sqrt (meaning a)
  | OneIfZero a => one_if_zero (meaning a)
  | AngleOf y x => acos (meaning x / sqrt (meaning x * meaning x + meaning y * meaning y))
  end.

(* Every step is a real number. Elsewhere the contract asks for an infinity or NaN. *)
Fixpoint defined (f : formula) : Prop :=
  match f with
  | Argument _ | Whole _ => True
  | Sum a b | Difference a b | Slack a b | Product a b => defined a /\ defined b
  | Negative a | Size a | OneIfZero a => defined a
  | Quotient a b => defined a /\ defined b /\ meaning b <> 0
  | Root a => defined a /\ 0 <= meaning a
  | AngleOf y x => defined y /\ defined x /\ 0 <= meaning y /\ (meaning x <> 0 \/ meaning y <> 0)
  end.

End Meaning.
