(* The steps of src/stages/measured_pairs.inl on any doubles, and the two ends of a result. *)
From Coq Require Import ZArith Bool.
From Truevec Require Import Contract Values Machine DoubleBits.

(* As the machine computes in doubles. *)
Definition d_add (a b : value) := round_to Binary64 (v_add a b).
Definition d_sub (a b : value) := round_to Binary64 (v_sub a b).
Definition d_mul (a b : value) := round_to Binary64 (v_mul a b).
Definition d_div (a b : value) := round_to Binary64 (v_div a b).
Definition d_sqrt (a : value) := round_to Binary64 (v_sqrt a).

Declare Scope double_scope.
Delimit Scope double_scope with d.
Bind Scope double_scope with value.
Infix "+" := d_add : double_scope.
Infix "-" := d_sub : double_scope.
Infix "*" := d_mul : double_scope.
Infix "/" := d_div : double_scope.
Notation "- a" := (v_neg a) : double_scope.
Local Open Scope double_scope.

Definition d_zero := v_const 0 0.
Definition d_one := v_const 1 0.
Definition above_zero := v_const 1 (-1022).
Definition pair_roundoff := v_const 1 (-100).

Record triple := Triple { high : value; low : value; bound : value }.

Inductive operation :=
| OAdd | OSubtract | ONegate | OAbs | OMultiply | ODivide | ORoot | OOneIfZero.

(* What these steps read of a Rule. *)
Record rule := Rule {
  op : operation; rounds : bool; polynomial : bool; a_exact : bool; b_exact : bool;
  a_never_negative : bool }.

(* That of any_step_in_pairs<false>. *)
Definition any_rule (o : operation) : rule := Rule o true false false false false.

Definition exactly (a : value) : triple := Triple a (v_const 0 (-1)) (v_const 0 (-1)).

Definition sum_residual (a b sum : value) : value :=
  let b_part := sum - a in (a - (sum - b_part)) + (b - b_part).

Definition plus_keeping_zero (a b : value) : value := a - (d_zero - b).

Definition unless_zero (size a : value) : value := v_select_less size above_zero size a.

Definition leading_half (a : value) : value :=
  let shifted := a * v_const 134217729 0 in shifted + (a - shifted).

Definition as_operand (exact : bool) (a : triple) : triple :=
  Triple (high a) (low a)
    (if exact then bound a else v_select_less (v_abs (high a)) (bound a + bound a) NaN (bound a)).

Definition unless (skipped : bool) (change : triple -> triple) (a : triple) : triple :=
  if skipped then a else change a.

Definition with_bound (a : triple) (radius : value) : triple := Triple (high a) (low a) radius.

Definition add_to_low (term : value) (a : triple) : triple :=
  Triple (high a) (low a + term) (bound a + v_abs (sum_residual (low a) term (low a + term))).

Definition normalised (a : triple) : triple :=
  let sum := plus_keeping_zero (high a) (low a) in
  Triple sum (sum_residual (high a) (low a) sum) (bound a).

Definition opposite (a : triple) : triple := Triple (- high a) (- low a) (bound a).

Definition size (a : triple) : triple :=
  Triple (v_abs (high a)) (v_select_less (high a) d_zero (- low a) (low a)) (bound a).

Definition sum (a_exact b_exact : bool) (a b : triple) : triple :=
  let first := high a + high b in
  unless (a_exact && b_exact) normalised
    (unless b_exact (add_to_low (low b)) (unless a_exact (add_to_low (low a))
       (Triple first (sum_residual (high a) (high b) first) (bound a + bound b)))).

Definition or_one (never_negative : bool) (a : triple) : triple :=
  Triple (v_select_less (if never_negative then high a else v_abs (high a)) above_zero d_one
            (high a)) (low a) (bound a).

Definition excess_of (a : triple) : value := v_abs (low a) + bound a.

Section Fusing.
Variable fused : bool.

Definition times (a b : value) : value := if fused then v_mul a b else a * b.

Definition product_residual (a b : value) : value :=
  if fused then - (a * b) + v_mul a b else
  let (a_high, b_high) := (leading_half a, leading_half b) in
  let (a_low, b_low) := (a - a_high, b - b_high) in
  (((a_high * b_high - a * b) + a_high * b_low) + a_low * b_high) + a_low * b_low.

Definition remainder_of (a b c : value) : value :=
  if fused then a - v_mul b c else (a - b * c) - product_residual b c.

Definition add_product_to_low (x y : value) (a : triple) : triple :=
  add_to_low (x * y) (with_bound a (bound a + v_abs (product_residual x y))).

Definition widen (x y : value) (a : triple) : triple := with_bound a (bound a + times x y).

Definition product_of_highs (R : rule) (x y : value) : triple :=
  Triple (x * y) (if rounds R then product_residual x y else v_const 0 (-1))
    (if polynomial R then v_const 0 (-1) else v_abs (x * y) * pair_roundoff).

Definition product (R : rule) (a b : triple) : triple :=
  unless (a_exact R && b_exact R) normalised
    (unless (a_exact R || b_exact R) (widen (excess_of a) (excess_of b))
    (unless (a_exact R) (widen (v_abs (high b)) (bound a))
    (unless (a_exact R) (add_product_to_low (low a) (high b))
    (unless (b_exact R) (widen (v_abs (high a)) (bound b))
    (unless (b_exact R) (add_product_to_low (high a) (low b))
       (product_of_highs R (high a) (high b))))))).

Definition quotient (a b : triple) : triple :=
  let first := high a / high b in
  let remainder := remainder_of (high a) first (high b) in
  let inverse := d_one / high b in
  let handed_on := v_abs (inverse + inverse) * (bound a + times (v_abs first) (bound b)) in
  normalised (Triple first (((remainder + low a) - times first (low b)) * inverse)
    (unless_zero (v_abs remainder + excess_of a + excess_of b)
       (handed_on + times (v_abs first) pair_roundoff))).

Definition root (a : triple) : triple :=
  let first := d_sqrt (high a) in
  let remainder := remainder_of (high a) first first in
  let inverse := d_one / first in
  let lost := v_abs remainder + excess_of a in
  normalised (Triple first (unless_zero lost ((remainder + low a) * inverse * v_const 1 (-1)))
    (unless_zero lost (bound a * inverse + times first pair_roundoff))).

Definition step (R : rule) (a b : triple) : triple :=
  let (signed_a, signed_b) := (as_operand (a_exact R) a, as_operand (b_exact R) b) in
  match op R with
  | OAdd => sum (a_exact R) (b_exact R) a b
  | OSubtract => sum (a_exact R) (b_exact R) a (opposite b)
  | ONegate => opposite a
  | OAbs => size a
  | OMultiply => product R signed_a signed_b
  | ODivide => quotient signed_a signed_b
  | ORoot => root signed_a
  | OOneIfZero => or_one (a_never_negative R) signed_a
  end.

Definition bound_of (radius a : value) : value :=
  let half := radius + times (v_abs a) (v_const 1 (-53)) in
  v_select_less radius above_zero d_zero (half + half).

End Fusing.

(* What the contract makes of the same step. *)
Definition exact_step (o : operation) (a b : value) : value :=
  match o with
  | OAdd => v_add a b | OSubtract => v_sub a b | ONegate => v_neg a | OAbs => v_abs a
  | OMultiply => v_mul a b | ODivide => v_div a b | ORoot => v_sqrt a
  | OOneIfZero => v_one_if_zero a
  end.

Definition sum_rounded_to_odd (a b : value) : value :=
  let nearest := plus_keeping_zero a b in
  let residual := sum_residual a b nearest in
  let inwards := if eqb (sign_of nearest) (sign_of residual) then 0%Z else 1%Z in
  if v_less d_zero (v_abs residual) then double_of_bits (Z.lor (bits_of_double nearest - inwards) 1)
  else nearest.

Definition ends_for (F : format) (a : triple) : value * value :=
  match F with
  | Binary64 => (high a - (bound a - low a), high a - ((d_zero - bound a) - low a))
  | Binary32 => (sum_rounded_to_odd (high a) (low a - bound a),
                 sum_rounded_to_odd (high a) (low a + bound a))
  end.

(* Of a step that is an output. *)
Definition pair_ends (fused : bool) (F : format) (a : triple) : value * value :=
  ends_for F (Triple (high a) (low a) (bound_of fused (bound a) (low a))).
