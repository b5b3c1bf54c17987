(* Traces, what they compute, and what is claimed of them. With Formula.v, this is all that
   must be read to know what the theorems about error bounds say. *)
From Coq Require Import Reals ZArith.
From Flocq Require Import Core.
From Truevec Require Import Near.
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
(* A choice between x and NaN, by which a stage gives up. *)
| OnlyIfLess (a b x : expr) | UnlessLess (a b x : expr).
Notation Mul := (Times true).

(* The stages take inputs that are zero or between 2^-limit and 2^limit. 149 lets in every float. *)
Class input_limit := limit : Z.

Definition binary32_inputs {_ : input_limit} (input : nat -> R) : Prop := forall i,
  generic_format radix2 (FLT_exp (-149) 24) (input i) /\
  (input i = 0 \/ bpow radix2 (- limit) <= Rabs (input i)) /\
  Rabs (input i) <= bpow radix2 (Z.min 128 limit).

Definition if_less (a b x y : R) : R := if Rlt_dec a b then x else y.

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
  | OnlyIfLess _ _ x | UnlessLess _ _ x => computed x
  end.

(* No step that the result depends on overflows, divides by zero, takes the root of a negative
   number or gives up. *)
Fixpoint finite (e : expr) : Prop :=
  Rabs (computed e) <= bpow radix2 1023 /\
  match e with
  | Input _ | Const _ _ => True
  | Add a b | Sub a b | Times _ a b => finite a /\ finite b
  | Div a b => finite a /\ finite b /\ computed b <> 0
  | Neg a | Abs a => finite a
  | Sqrt a => finite a /\ 0 <= computed a
  | SelectLess a b x y => finite a /\ finite b /\ finite x /\ (computed a < computed b \/ finite y)
  | OnlyIfLess a b x => finite a /\ finite b /\ finite x /\ computed a < computed b
  | UnlessLess a b x => finite a /\ finite b /\ finite x /\ computed b <= computed a
  end.

(* The result is NaN: a step gave up, arithmetic hands that on, and NaN is less than nothing. *)
Fixpoint given_up (e : expr) : Prop :=
  match e with
  | Input _ | Const _ _ => False
  | Add a b | Sub a b | Times _ a b | Div a b => given_up a \/ given_up b
  | Neg a | Abs a | Sqrt a => given_up a
  | SelectLess a _ _ y => given_up a /\ given_up y
  | OnlyIfLess a b x => given_up x \/ finite a /\ finite b /\ computed b <= computed a
  | UnlessLess a b x => given_up x \/ finite a /\ finite b /\ computed a < computed b
  end.

Definition between (one other x : R) : Prop := one <= x <= other \/ other <= x <= one.

Definition encloses (one other : expr) (result : R) : Prop :=
  finite one /\ finite other /\ between (computed one) (computed other) result.

(* The claim for a stage. The result of a predicate is its slack. *)
Definition encloses_or_gives_up (ends : expr * expr) (result : R) : Prop :=
  given_up (fst ends) \/ encloses (fst ends) (snd ends) result.

End Meaning.

(* In vm_compute, `if` is quicker than &&. *)
Fixpoint same (e f : expr) : bool :=
  match e, f with
  | Input i, Input j => Nat.eqb i j
  | Const m k, Const n l => if Z.eqb m n then Z.eqb k l else false
  | Add a b, Add c d | Sub a b, Sub c d | Div a b, Div c d | Mul a b, Mul c d
  | Times false a b, Times false c d => if same a c then same b d else false
  | Neg a, Neg c | Abs a, Abs c | Sqrt a, Sqrt c => same a c
  | SelectLess a b x y, SelectLess c d z w =>
      if same a c then if same b d then if same x z then same y w else false else false else false
  | OnlyIfLess a b x, OnlyIfLess c d z | UnlessLess a b x, UnlessLess c d z =>
      if same a c then if same b d then same x z else false else false
  | _, _ => false
  end.

Lemma same_sound e : forall f, same e f = true -> e = f.
Proof.
  induction e; intros [] S; cbn [same] in S; try discriminate;
    repeat match type of S with (if ?test then _ else _) = _ => destruct test eqn:? end;
    try discriminate; f_equal; auto; now apply Z.eqb_eq || apply Nat.eqb_eq.
Qed.
