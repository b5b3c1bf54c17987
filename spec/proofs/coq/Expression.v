(* Traces, what they compute, and what is claimed of them. With Operations.v, this is all that
   must be read to know what the theorems about error bounds say. *)
From Coq Require Import Reals List.
From Flocq Require Import Core.
From Truevec Require Import Near.
Import ListNotations.
Open Scope R_scope.

Inductive expr :=
| Input (index : nat)
| Const (mantissa exponent : Z)
| Add (a b : expr) | Sub (a b : expr)
(* A product is not rounded if it is the first half of a fused step. *)
| Times (is_rounded : bool) (a b : expr)
| Div (a b : expr)
| Neg (a : expr) | Abs (a : expr) | Sqrt (a : expr)
| SelectLess (a b if_less otherwise : expr)
(* a + 2^exponent, which is only meant to keep a from being zero. *)
| NotZero (a : expr) (exponent : Z)
(* The value of a, with errors counted from here on: how value_if_exact is traced. *)
| Given (a : expr).
Notation Mul := (Times true).

Definition binary32_inputs (input : nat -> R) : Prop := forall i,
  generic_format radix2 (FLT_exp (-149) 24) (input i) /\ Rabs (input i) <= bpow radix2 128.

Definition if_less (a b x y : R) : R := if Rlt_dec a b then x else y.
Definition if_zero (a x y : R) : R := if Req_EM_T a 0 then x else y.

Section Meaning.
Variable input : nat -> R.

(* In binary64, as long as every step is finite. *)
Fixpoint computed (e : expr) : R :=
  match e with
  | Input i => input i
  | Const m k => IZR m * bpow radix2 k
  | Add a b => rnd (computed a + computed b)
  | Sub a b => rnd (computed a - computed b)
  | Times r a b => if r then rnd (computed a * computed b) else computed a * computed b
  | Div a b => rnd (computed a / computed b)
  | Neg a => - computed a
  | Abs a => Rabs (computed a)
  | Sqrt a => rnd (sqrt (computed a))
  | SelectLess a b x y => if_less (computed a) (computed b) (computed x) (computed y)
  | NotZero a k => rnd (computed a + bpow radix2 k)
  | Given a => computed a
  end.

(* Without rounding. *)
Fixpoint exact (e : expr) : R :=
  match e with
  | Input i => input i
  | Const m k => IZR m * bpow radix2 k
  | Add a b => exact a + exact b
  | Sub a b => exact a - exact b
  | Times _ a b => exact a * exact b
  | Div a b => exact a / exact b
  | Neg a => - exact a
  | Abs a => Rabs (exact a)
  | Sqrt a => sqrt (exact a)
  | SelectLess a b x y => if_less (exact a) (exact b) (exact x) (exact y)
  | NotZero a k => if_zero (exact a) (bpow radix2 k) (exact a)
  | Given a => computed a
  end.

(* No step overflows, divides by zero or takes the root of a negative number. *)
Fixpoint finite (e : expr) : Prop :=
  Rabs (computed e) <= bpow radix2 1023 /\
  match e with
  | Input _ | Const _ _ => True
  | Add a b | Sub a b | Times _ a b => finite a /\ finite b
  | Div a b => finite a /\ finite b /\ computed b <> 0
  | Neg a | Abs a | NotZero a _ | Given a => finite a
  | Sqrt a => finite a /\ 0 <= computed a
  | SelectLess a b x y => finite a /\ finite b /\ finite x /\ finite y
  end.

Definition between (one other x : R) : Prop := one <= x <= other \/ other <= x <= one.

(* The claim for a kernel that returns a number. *)
Definition encloses (one other : expr) (result : R) : Prop :=
  finite one /\ finite other /\ between (computed one) (computed other) result.

(* The claim for a predicate: if the ends agree on a sign, the slack has it. *)
Definition decides (one other : expr) (slack : R) : Prop :=
  finite one /\ finite other /\
  (0 <= computed one -> 0 <= computed other -> 0 <= slack) /\
  (computed one < 0 -> computed other < 0 -> slack < 0).

End Meaning.

Definition expr_eq_dec (a b : expr) : {a = b} + {a <> b}.
Proof. decide equality; auto using Z.eq_dec, Nat.eq_dec, Bool.bool_dec. Defined.
