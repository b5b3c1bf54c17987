(* src/stages/measured.inl, as the steps that it takes for a formula, and the check under which
   RecheckProof.v shows that they enclose it. *)
From Coq Require Import ZArith Bool.
From Truevec Require Import Formula Facts Expression Range Significant Errors Estimate.
Local Open Scope Z_scope.

Definition zero := Const 0 0.
Definition roundoff := Const 1 (-53).
Definition above_zero := Const 1 (-1022).

Definition sum_residual (a b : expr) :=
  let b_part := Sub (Add a b) a in Add (Sub a (Sub (Add a b) b_part)) (Sub b b_part).

Definition leading_half (a : expr) :=
  let shifted := Mul a (Const 134217729 0) in Add shifted (Sub a shifted).

Definition product_residual (fused : bool) (a b : expr) :=
  if fused then Add (Neg (Mul a b)) (Times false a b) else
  let (a_high, b_high) := (leading_half a, leading_half b) in
  let (a_low, b_low) := (Sub a a_high, Sub b b_high) in
  Add (Add (Add (Sub (Mul a_high b_high) (Mul a b)) (Mul a_high b_low)) (Mul a_low b_high))
      (Mul a_low b_low).

(* A ball is a value and a radius. *)
Definition as_operand (unguarded : bool) (a : expr * expr) : expr * expr :=
  (fst a, if unguarded then snd a else UnlessLess (Abs (fst a)) (Add (snd a) (snd a)) (snd a)).

Definition needs_no_sign (result operand : facts) : bool :=
  is_exact operand || relative operand && polynomial result.

(* The error is at most the radius, raised by `slack` roundings. The value and the radius are each
   zero or between 2^floor and 2^ceiling. *)
Record limits := Limits { slack : nat; floor : Z; ceiling : Z }.

Definition limits_fit (L : limits) : bool :=
  is_small (slack L) && (-1020 <=? floor L) && (ceiling L <=? 1016).

Section Recheck.
Context {inputs_limit : input_limit}.
Variable fused : bool.

Definition plus_product (skipped : bool) (c a b : expr) :=
  if skipped then c else Add c (Times (negb fused) a b).

Definition ball_sum (a b : expr * expr) :=
  (Add (fst a) (fst b), Add (Add (Abs (sum_residual (fst a) (fst b))) (snd a)) (snd b)).

Definition ball_opposite (a : expr * expr) := (Neg (fst a), snd a).

Definition lost_in_product (F : facts) (a b : expr) :=
  if polynomial F then if rounds F then Abs (product_residual fused a b) else zero
  else Mul (Abs (Mul a b)) roundoff.

Definition ball_product (F : facts) (exact_a exact_b : bool) (a b : expr * expr) :=
  let with_b := plus_product exact_b (lost_in_product F (fst a) (fst b)) (Abs (fst a)) (snd b) in
  (Mul (fst a) (fst b), plus_product exact_a with_b (Add (Abs (fst b)) (snd b)) (snd a)).

Definition twice_inverse (b : expr) := Abs (Add (Div (Const 1 0) b) (Div (Const 1 0) b)).

Definition ball_quotient (exact_b : bool) (a b : expr * expr) :=
  let value := Mul (fst a) (Div (Const 1 0) (fst b)) in
  let relative := plus_product exact_b (Const 3 (-53)) (twice_inverse (fst b)) (snd b) in
  (value, plus_product false (Mul (Abs value) relative) (twice_inverse (fst b)) (snd a)).

Definition lost_in_root (a : expr) :=
  Add (Abs (Sub (Mul (Sqrt a) (Sqrt a)) a)) (Abs (product_residual fused (Sqrt a) (Sqrt a))).

Definition ball_root (a : expr * expr) :=
  let (value, lost) := (Sqrt (fst a), Add (lost_in_root (fst a)) (snd a)) in
  (value, SelectLess lost above_zero lost
            (plus_product false (Mul value roundoff) (snd a) (Div (Const 1 0) value))).

Fixpoint measured (f : formula) : expr * expr :=
  let signed g := as_operand (is_exact (facts_of g)) in
  match f with
  | Argument i => (Input i, zero)
  | Whole n => (Const n 0, zero)
  | Sum a b => ball_sum (measured a) (measured b)
  | Difference a b | Slack a b => ball_sum (measured a) (ball_opposite (measured b))
  | Negative a => ball_opposite (measured a)
  | Size a => let x := measured a in (Abs (fst x), snd x)
  | Product a b =>
      let factor g := as_operand (needs_no_sign (facts_of f) (facts_of g)) in
      ball_product (facts_of f) (is_exact (facts_of a)) (is_exact (facts_of b))
        (factor a (measured a)) (factor b (measured b))
  | Quotient a b =>
      ball_quotient (is_exact (facts_of b)) (signed a (measured a)) (signed b (measured b))
  | Root a => ball_root (signed a (measured a))
  | OneIfZero a => let x := signed a (measured a) in (or_one (facts_of a) (fst x), snd x)
  | AngleOf _ _ => (zero, zero) (* Not accepted. *)
  end.

Definition recheck (f : formula) : expr * expr :=
  let x := measured f in
  let half := plus_product false (snd x) (Abs (fst x)) roundoff in
  let bound := SelectLess (snd x) above_zero zero (Add half half) in
  (Sub (fst x) bound, Sub (fst x) (Sub zero bound)).

Definition ends_if_exact (f : formula) : expr * expr :=
  let x := measured f in let value := OnlyIfLess (snd x) above_zero (fst x) in (value, value).

Notation value f := (fst (measured f)).

(* For a radius whose formula, which is then rounded, is zero or between 2^low and 2^high. *)
Definition rounded_limits (v : expr) (count : nat) (low high : Z) : limits :=
  Limits (16 + count) (Z.min (lowest v) (low - 1)) (Z.max (highest v) (high + 1)).

Definition limits_of_sum (a b : expr) (A B : limits) :=
  let lost := sum_residual a b in
  rounded_limits (Add a b) (max (slack A) (slack B))
    (Z.min (lowest lost) (Z.min (floor A) (floor B)))
    (Z.max (highest lost) (Z.max (ceiling A) (ceiling B)) + 2).

Definition limits_of_product (F : facts) (a b : expr) (A B : limits) :=
  rounded_limits (Mul a b) (slack A + slack B)
    (if polynomial F then Z.min (lowest (lost_in_product F a b)) (floor A + floor B)
     else lowest (Mul a b) - 53)
    (ceiling A + ceiling B + 2).

Definition limits_of_inexact (v : expr) (count : nat) :=
  rounded_limits v count (lowest v - 53) (highest v + 2).

Definition quotient_slack (a b : nat) : nat := a + (2 + b) + (S b + S b).

Fixpoint limits_of (f : formula) : limits :=
  match f with
  | Sum a b => limits_of_sum (value a) (value b) (limits_of a) (limits_of b)
  | Difference a b | Slack a b =>
      limits_of_sum (value a) (Neg (value b)) (limits_of a) (limits_of b)
  | Negative a | Size a => limits_of a
  | Product a b => limits_of_product (facts_of f) (value a) (value b) (limits_of a) (limits_of b)
  | Quotient a b =>
      limits_of_inexact (value f) (quotient_slack (slack (limits_of a)) (slack (limits_of b)))
  | Root a => limits_of_inexact (value f) (S (slack (limits_of a)))
  | OneIfZero a =>
      let A := limits_of a in rounded_limits (value f) (slack A) (floor A) (ceiling A)
  | _ => Limits 0 (lowest (value f)) (highest (value f))
  end.

(* A residual is only exact if the product is at least 2^-969. *)
Definition product_fits (F : facts) (a b : expr) : bool :=
  in_range (lost_in_product F a b) && rounds_only_if (rounds F) a b && (-969 <=? lowest (Mul a b)).

Definition root_fits (a : expr) : bool :=
  in_range (lost_in_root a) && in_range (Div (Const 1 0) (Sqrt a)) && (-968 <=? lowest a) &&
  (-1020 <=? lowest (lost_in_root a)) && (highest (lost_in_root a) <=? 1016).

Definition step_fits (f : formula) : bool :=
  in_range (value f) && (significant (value f) <=? 53) && limits_fit (limits_of f) &&
  (negb (is_exact (facts_of f)) || same (snd (measured f)) zero).

Fixpoint recheck_accepts (f : formula) : bool :=
  step_fits f &&
  match f with
  | Argument _ | Whole _ => true
  | Sum a b => recheck_accepts a && recheck_accepts b && in_range (sum_residual (value a) (value b))
  | Difference a b | Slack a b =>
      recheck_accepts a && recheck_accepts b && in_range (sum_residual (value a) (Neg (value b)))
  | Negative a | Size a | OneIfZero a => recheck_accepts a
  | Product a b =>
      recheck_accepts a && recheck_accepts b && product_fits (facts_of f) (value a) (value b)
  | Quotient a b => recheck_accepts a && recheck_accepts b && in_range (twice_inverse (value b))
  | Root a => recheck_accepts a && root_fits (value a)
  | AngleOf _ _ => false
  end.

End Recheck.
