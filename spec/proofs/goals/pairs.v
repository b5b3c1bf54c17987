From Coq Require Import ZArith Bool.
From Truevec Require Import Contract Values Machine DoubleBits MeasuredPairs.
Local Open Scope double_scope.
Local Coercion double_of_bits : Z >-> value.
Notation constant := v_const.
Notation less := v_less.

Theorem ends_for_floats high_a low_a bound_a :
  listed_ends high_a low_a bound_a = ends_for Binary32 (Triple high_a low_a bound_a).
Proof.
  cbv -[d_add d_sub v_abs v_const v_less eqb sign_of Z.lor Z.sub bits_of_double double_of_bits].
  repeat match goal with |- (if ?test then _ else _) = _ => destruct test end;
    match goal with |- ?both = ?both => reflexivity | _ => fail "the ends differ" end.
Qed.
