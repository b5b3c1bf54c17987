(* The estimate for doubles, as src/stages/bounded_pairs.inl derives it from a formula, and the test
   that accepts a trace of it. None of it is trusted, as the test compares it with the trace. *)
From Coq Require Import ZArith Bool.
From Truevec Require Import Formula Expression PairTerms PairRanges.
Open Scope Z_scope.

Record pair := {
  high : expr; low : expr; magnitude : expr;
  is_exact : bool; is_relative : bool; never_negative : bool;
  low_size : Z;  (* In units of u times the magnitude. *)
  error : Z;     (* Of high + low, in units of u^2 times the magnitude. *)
}.

Definition exactly (number : expr) (not_negative : bool) : pair :=
  Build_pair number Zero (Abs number) true true not_negative 0 0.

Definition sized (h l m : expr) (exact relative not_negative : bool) : Z -> Z -> pair :=
  Build_pair h l (if relative then if not_negative then h else Abs h else m)
             exact relative not_negative.

Definition negated (a : pair) : pair :=
  Build_pair (Neg (high a)) (if is_exact a then low a else Neg (low a)) (magnitude a)
             (is_exact a) (is_relative a) false (low_size a) (error a).

Definition absolute (a : pair) : pair :=
  let if_negative := SelectLess (Add (high a) (low a)) Zero in
  Build_pair (if_negative (Neg (high a)) (Add (high a) Zero)) (if_negative (Neg (low a)) (low a))
             (magnitude a) (is_exact a) (is_relative a) true (low_size a) (error a).

Definition sum (a b : pair) : pair :=
  let adds_up := never_negative a && never_negative b in
  let L := Z.max (low_size a) (low_size b) in
  sized (Add (high a) (high b)) (Add (residual_of_sum (high a) (high b)) (Add (low a) (low b)))
        (Add (magnitude a) (magnitude b))
        false (is_exact a && is_exact b || adds_up && (is_relative a && is_relative b)) adds_up
        (L + 2) (Z.max (error a) (error b) + 2 * L + 4).

(* A product with this is exact. *)
Definition only_shifts (e : expr) : bool :=
  match e with
  | Const n 0 => (n =? 0) || (Z.abs n =? 2 ^ Z.log2 (Z.abs n))
  | _ => false
  end.

Definition cross_term (fused vanishes : bool) (c a b : expr) : expr :=
  if vanishes then c else plus_product fused c a b.

Definition product (fused is_square : bool) (a b : pair) : pair :=
  let shifts := only_shifts (high a) || only_shifts (high b) in
  let residual := if shifts then Zero else residual_of_product fused (high a) (high b) in
  let (La, Lb) := (low_size a, low_size b) in
  sized (Mul (high a) (high b))
        (cross_term fused (is_exact a) (cross_term fused (is_exact b) residual (high a) (low b))
                    (low a) (high b))
        (Mul (magnitude a) (magnitude b))
        (is_exact a && is_exact b && shifts) (is_relative a && is_relative b)
        (is_square || never_negative a && never_negative b)
        (La + Lb + 2) (error a + error b + La * Lb + 4 * (La + Lb) + 11).

Definition well_conditioned (a : pair) : pair :=
  if is_relative a then a else
  sized (OnlyIfLess (magnitude a) (Mul (Abs (high a)) (Const 2048 0)) (high a)) (low a) Zero
        (is_exact a) true (never_negative a) (2048 * low_size a) (2048 * error a).

(* These three take a pair that is well conditioned. *)
Definition inverse (fused : bool) (a : pair) : pair :=
  let (h, L) := (Div One (high a), low_size a) in
  sized h (Mul (minus_product fused (remainder_of fused One h (high a)) h (low a)) h) Zero
        false true (never_negative a) (L + 2) (error a + (L + 2) * (L + 2) + 3 * L + 21).

Definition root (fused : bool) (a : pair) : pair :=
  let (h, L) := (Sqrt (high a), (low_size a + 5) / 2) in
  sized h (Mul (Add (remainder_of fused (high a) h h) (low a)) (Mul (Div One h) (Const 1 (-1))))
        Zero false true true L ((error a + L * L + 5 * low_size a + 35) / 2).

Definition one_for_zero (a : pair) : pair :=
  let size := if never_negative a then high a else Abs (high a) in
  sized (SelectLess size (Const 1 (-1022)) One (high a)) (low a) Zero
        (is_exact a) true (never_negative a) (low_size a) (error a).

Section Walk.
Variables (fused : bool) (limit : Z).

Definition fits (a : pair) : bool :=
  is_moderate limit (high a) && is_moderate limit (magnitude a) &&
  ((0 <=? low_size a) && (low_size a <=? 2 ^ 20) && (0 <=? error a) && (error a <=? 2 ^ 50)).

Definition checked (a : pair) : option pair := if fits a then Some a else None.
Definition then_step (step : pair -> pair) (a : option pair) : option pair :=
  match a with Some a => checked (step a) | None => None end.
Definition then_sum (a b : option pair) : option pair :=
  match a with Some a => then_step (sum a) b | None => None end.
Definition then_product (is_square : bool) (a b : option pair) : option pair :=
  match a, b with
  | Some a, Some b =>
      if is_moderate limit (Times false (magnitude a) (magnitude b))
      then checked (product fused is_square a b) else None
  | _, _ => None
  end.

Fixpoint walk (f : formula) : option pair :=
  match f with
  | Argument i => checked (exactly (Input i) false)
  | Whole n => if Z.abs n <? 2 ^ 53 then checked (exactly (Const n 0) (0 <=? n)) else None
  | Sum a b => then_sum (walk a) (walk b)
  | Difference a b | Slack a b => then_sum (walk a) (then_step negated (walk b))
  | Negative a => then_step negated (walk a)
  | Size a => then_step absolute (walk a)
  | Product a b => then_product (if formula_eq_dec a b then true else false) (walk a) (walk b)
  | Quotient a b =>
      then_product false (walk a) (then_step (inverse fused) (then_step well_conditioned (walk b)))
  | Root a => then_step (root fused) (then_step well_conditioned (walk a))
  | OneIfZero a => then_step one_for_zero (then_step well_conditioned (walk a))
  | AngleOf _ _ => None
  end.

(* The margin is read from the trace. It must cover the error and the ends' own roundings. *)
Definition is_wide_enough (a : pair) (bound : expr) : bool :=
  match bound with
  | Mul m (Const c k) =>
      let margin := c * 2 ^ (k + 106) in
      same m (magnitude a) && (-106 <=? k) && (error a + low_size a + 2 <=? margin) &&
      (margin <=? 2 ^ 100)
  | _ => false
  end.

Definition covers (a : pair) (bound : expr) : bool :=
  match bound with
  | Add scaled against_zero => is_wide_enough a scaled && same against_zero (Const 1 (-1020))
  | _ => is_wide_enough a bound
  end.

Definition accepts_pair (f : formula) (h l bound : expr) : bool :=
  match walk f with
  | Some a => same h (high a) && same l (low a) && covers a bound
  | None => false
  end.

Definition ends_of (h l bound : expr) : expr * expr :=
  (Sub h (Sub bound l), Sub h (Sub (Sub Zero bound) l)).

Definition accepted (f : formula) (ends : expr * expr) : bool :=
  match fst ends with
  | Sub h (Sub bound l) => accepts_pair f h l bound && same (snd ends) (snd (ends_of h l bound))
  | _ => false
  end.

End Walk.
