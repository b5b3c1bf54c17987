(* spec/contract.md. A formula is evaluated as it is written, by IEEE 754's rules for signed zeros,
   infinities and NaN but with no limit on precision or exponent, and is then rounded once.
   With Formula.v and Form.v, this is all that must be read to know what a call should return. *)
From Coq Require Import Reals ZArith Bool.
From Flocq Require Import Core.
From Truevec Require Import Formula.
Open Scope R_scope.

(* The flag is the sign bit. It says more than the real number only if that is zero. *)
Inductive value := NaN | Infinite (negative : bool) | Finite (x : R) (negative : bool).

Definition signed (x : R) (if_zero : bool) : value :=
  Finite x match Rcompare x 0 with Lt => true | Eq => if_zero | Gt => false end.
Definition whole (n : Z) : value := Finite (IZR n) (n <? 0)%Z.

Definition v_neg (a : value) : value :=
  match a with
  | NaN => NaN
  | Infinite s => Infinite (negb s)
  | Finite x s => Finite (- x) (negb s)
  end.

Definition v_abs (a : value) : value :=
  match a with NaN => NaN | Infinite _ => Infinite false | Finite x _ => Finite (Rabs x) false end.

Definition v_add (a b : value) : value :=
  match a, b with
  | NaN, _ | _, NaN => NaN
  | Infinite s, Infinite t => if eqb s t then a else NaN
  | Infinite s, _ | _, Infinite s => Infinite s
  | Finite x s, Finite y t => signed (x + y) (s && t)
  end.

Definition v_sub (a b : value) : value := v_add a (v_neg b).

Definition v_mul (a b : value) : value :=
  match a, b with
  | NaN, _ | _, NaN => NaN
  | Infinite s, Infinite t => Infinite (xorb s t)
  | Infinite s, Finite x t | Finite x s, Infinite t =>
      if Req_bool x 0 then NaN else Infinite (xorb s t)
  | Finite x s, Finite y t => Finite (x * y) (xorb s t)
  end.

Definition v_div (a b : value) : value :=
  match a, b with
  | NaN, _ | _, NaN | Infinite _, Infinite _ => NaN
  | Infinite s, Finite _ t => Infinite (xorb s t)
  | Finite _ s, Infinite t => Finite 0 (xorb s t)
  | Finite x s, Finite y t =>
      if Req_bool y 0 then if Req_bool x 0 then NaN else Infinite (xorb s t)
      else Finite (x / y) (xorb s t)
  end.

Definition v_sqrt (a : value) : value :=
  match a with
  | NaN | Infinite true => NaN
  | Infinite false => a
  | Finite x s => if Rlt_bool x 0 then NaN else Finite (sqrt x) s
  end.

(* A comparison with NaN is false. *)
Definition v_less (a b : value) : bool :=
  match a, b with
  | NaN, _ | _, NaN => false
  | Infinite s, Infinite t => s && negb t
  | Infinite s, _ => s
  | _, Infinite t => negb t
  | Finite x _, Finite y _ => Rlt_bool x y
  end.

Definition v_equal (a b : value) : bool :=
  match a, b with
  | Infinite s, Infinite t => eqb s t
  | Finite x _, Finite y _ => Req_bool x y
  | _, _ => false
  end.

Definition v_at_most (a b : value) : bool := v_less a b || v_equal a b.

(* It is at least zero just if a >= b. *)
Definition v_slack (a b : value) : value := if v_equal a b then whole 0 else v_sub a b.

Definition v_one_if_zero (a : value) : value := if v_equal a (whole 0) then whole 1 else a.

Definition v_signum (a : value) : value :=
  match a with
  | Finite x _ => whole match Rcompare x 0 with Lt => -1 | Eq => 0 | Gt => 1 end
  | _ => NaN
  end.

Fixpoint exact_value (input : nat -> value) (f : formula) : value :=
  match f with
  | Argument i => input i
  | Whole n => whole n
  | Sum a b => v_add (exact_value input a) (exact_value input b)
  | Difference a b => v_sub (exact_value input a) (exact_value input b)
  | Slack a b => v_slack (exact_value input a) (exact_value input b)
  | Negative a => v_neg (exact_value input a)
  | Size a => v_abs (exact_value input a)
  | Product a b => v_mul (exact_value input a) (exact_value input b)
  | Quotient a b => v_div (exact_value input a) (exact_value input b)
  | Root a => v_sqrt (exact_value input a)
  | OneIfZero a => v_one_if_zero (exact_value input a)
  | AngleOf _ _ => NaN (* No theorem about this contract takes a formula with an angle. *)
  end.

Inductive format := Binary32 | Binary64.

Definition precision (F : format) : Z := match F with Binary32 => 24 | Binary64 => 53 end.
Definition top_exponent (F : format) : Z := match F with Binary32 => 128 | Binary64 => 1024 end.
Definition least_exponent (F : format) : Z := match F with Binary32 => -149 | Binary64 => -1074 end.

Definition nearest_in (F : format) : R -> R :=
  round radix2 (FLT_exp (least_exponent F) (precision F)) ZnearestE.

(* A value that is too small becomes a zero of its own sign. *)
Definition round_to (F : format) (a : value) : value :=
  match a with
  | Finite x s =>
      if Rlt_bool (Rabs (nearest_in F x)) (bpow radix2 (top_exponent F))
      then Finite (nearest_in F x) s else Infinite s
  | _ => a
  end.

Definition is_consistent (a : value) : Prop :=
  match a with Finite x s => if s then x <= 0 else 0 <= x | _ => True end.

(* Ieee.v shows that these are just the values of Flocq's floats. *)
Definition is_in (F : format) (a : value) : Prop :=
  match a with
  | Finite x s =>
      is_consistent a /\ generic_format radix2 (FLT_exp (least_exponent F) (precision F)) x /\
      Rabs x < bpow radix2 (top_exponent F)
  | _ => True
  end.
