(* src/exact/angle.cpp, as a model. ExactAngle.v has its theorems. *)
From Coq Require Import ZArith Bool.
From Truevec Require Import Contract Machine Ending ExactNumbers NearestSearch.
Open Scope Z_scope.

Section Model.
Context {numbers : exact_numbers}.

Inductive partial_sum := Before (n : Z) (term excess : number).

Definition factor_of (n : Z) : value :=
  let twice := round_to Binary64 (v_mul (whole 2) (whole n)) in
  round_to Binary64 (v_mul twice (round_to Binary64 (v_sub twice (whole 1)))).

Definition first_sum p q := Before 1 q (number_sum q (number_negated p)).

Definition series_turn (x : number) '(Before n term excess) : option (turn partial_sum bool) :=
  let term := number_product term (number_negated (number_product x x)) in
  let excess := number_sum (number_product excess (number_of (factor_of n))) term in
  let from_below := Z.rem n 2 =? 1 in
  Some (if eqb (number_is_negative excess) from_below then Again (Before (n + 1) term excess)
        else Done from_below).

(* It is cut off after this many terms. *)
Variable terms : nat.

Definition cosine_exceeds (x p q : number) := turns (series_turn x) terms (first_sum p q).

Definition exceeds (y_squared x m : number) : option bool :=
  let is_past bound := is_greater (number_order m (number_of bound)) in
  let obtuse := number_is_negative x in
  if is_past (v_const 884279719003555 (-48)) then Some false else
  if xorb obtuse (is_past (v_const 884279719003555 (-49))) then Some obtuse else
  larger <- cosine_exceeds (number_sum m m)
                           (number_sum (number_product x x) (number_negated y_squared))
                           (number_sum (number_product x x) y_squared) ;;
  Some (xorb larger obtuse).

Definition order_of_angle y_squared x m : option comparison :=
  beyond <- exceeds y_squared x m ;; Some (if beyond then Gt else Lt).

End Model.
