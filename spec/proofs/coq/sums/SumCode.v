(* LongSum<2> of src/sums/long_sum.hpp, which is what an Accumulator holds, function by function and
   loop by loop. obligations/accumulator.py has z3 show that the compiled code computes this. *)
From Coq Require Import ZArith Lia Bool Recdef.
From Truevec Require Import Arrays DoubleBits DigitCode.
Open Scope Z_scope.

Notation lowest_word := (-68) (only parsing).
Notation word_count := 135 (only parsing).
Notation last_word := 134 (only parsing).

(* The kinds of term, as bits of `seen`. *)
Notation minus_zero_term := 1 (only parsing).
Notation other_finite_term := 2 (only parsing).
Notation plus_infinity_term := 4 (only parsing).
Notation minus_infinity_term := 8 (only parsing).
Notation nan_term := 12 (only parsing).

Record long_sum := LongSum { words : array; pieces : Z; seen : Z }.

Definition empty_sum : long_sum := LongSum blank 0 0.

Function carry_from (last i excess : Z) (w : array) {measure (fun i => Z.to_nat (last - i)) i}
    : array :=
  if i <? last
  then carry_from last (i + 1) ((excess + get w i) / base) (set w i ((excess + get w i) mod base))
  else set w last (get w last + excess).
Proof. lia. Qed.

Definition carried (w : array) (size : Z) : array := carry_from (size - 1) 0 0 w.

Definition noted (s : long_sum) (term : Z) : long_sum :=
  LongSum (words s) (pieces s) (Z.lor (seen s) term).
Definition note_finite (s : long_sum) (is_minus_zero : bool) : long_sum :=
  noted s (if is_minus_zero then minus_zero_term else other_finite_term).
Definition note_not_finite (s : long_sum) (is_undefined sign : bool) : long_sum :=
  noted s (if is_undefined then nan_term
           else if sign then minus_infinity_term else plus_infinity_term).

Definition word_of (exponent : Z) : Z := exponent / 32 - lowest_word.

Definition placed (w : array) (piece exponent : Z) : array :=
  let word := word_of exponent in
  let shift := exponent mod 32 in
  set (set w word (get w word + Z.shiftl piece shift mod base))
    (word + 1) (get w (word + 1) + Z.shiftr piece (32 - shift)).

Definition add_piece (s : long_sum) (piece exponent : Z) : long_sum :=
  if pieces s + 1 =? 512
  then LongSum (carried (placed (words s) piece exponent) word_count) 0 (seen s)
  else LongSum (placed (words s) piece exponent) (pieces s + 1) (seen s).

Record parts := Parts { whole_part : Z; scale : Z }.

Definition decoded (bits : Z) : parts :=
  Parts (if sign_bit bits then - significand_in bits else significand_in bits) (exponent_in bits).

Definition add_number (s : long_sum) (bits : Z) : long_sum :=
  let x := decoded bits in
  if finite_bits bits
  then add_piece (note_finite s ((whole_part x =? 0) && sign_bit bits)) (whole_part x) (scale x)
  else note_not_finite s (nan_bits bits) (sign_bit bits).

Definition add_limbs (s : long_sum) (x y exponent : Z) : long_sum :=
  let x0 := x mod 2 ^ 26 in let x1 := x / 2 ^ 26 in
  let y0 := y mod 2 ^ 26 in let y1 := y / 2 ^ 26 in
  add_piece (add_piece (add_piece s (x0 * y0) exponent) (x0 * y1 + x1 * y0) (exponent + 26))
    (x1 * y1) (exponent + 52).

Definition add_product (s : long_sum) (a b : Z) : long_sum :=
  let x := decoded a in
  let y := decoded b in
  let is_zero := (whole_part x =? 0) || (whole_part y =? 0) in
  let sign := xorb (sign_bit a) (sign_bit b) in
  if finite_bits a && finite_bits b
  then add_limbs (note_finite s (is_zero && sign)) (whole_part x) (whole_part y) (scale x + scale y)
  else note_not_finite s (nan_bits a || nan_bits b || is_zero) sign.

Function add_words (other : array) (i : Z) (w : array)
    {measure (fun i => Z.to_nat (word_count - i)) i} : array :=
  if i <? word_count then add_words other (i + 1) (set w i (get w i + get other i)) else w.
Proof. lia. Qed.

(* The same loop, when the other sum is this one. *)
Function double_words (i : Z) (w : array) {measure (fun i => Z.to_nat (word_count - i)) i}
    : array :=
  if i <? word_count then double_words (i + 1) (set w i (get w i + get w i)) else w.
Proof. lia. Qed.

Definition merged (sum : array) (terms : Z) : long_sum :=
  let w := carried sum word_count in
  if (get w last_word <? -1) || (0 <? get w last_word)
  then note_not_finite (LongSum (filled w word_count 0) 0 terms) true false
  else LongSum w 0 terms.

Definition merge (s other : long_sum) : long_sum :=
  merged (add_words (words other) 0 (carried (words s) word_count)) (Z.lor (seen s) (seen other)).
Definition merge_itself (s : long_sum) : long_sum :=
  merged (double_words 0 (carried (words s) word_count)) (Z.lor (seen s) (seen s)).

Definition four_zeros (w : array) (i : Z) : bool :=
  Z.lor (Z.lor (Z.lor (get w i) (get w (i + 1))) (get w (i + 2))) (get w (i + 3)) =? 0.

Function drop_low_fours (w : array) (past first : Z) {measure (fun i => Z.to_nat (past - i)) first}
    : Z :=
  if (first + 4 <=? past) && four_zeros w first then drop_low_fours w past (first + 4) else first.
Proof. lia. Qed.

Function drop_top_fours (w : array) (first past : Z) {measure (fun i => Z.to_nat (i - first)) past}
    : Z :=
  if (first + 4 <=? past) && four_zeros w (past - 4) then drop_top_fours w first (past - 4)
  else past.
Proof. lia. Qed.

Record written := Written { low_digits : array; last_excess : Z }.

Definition times_sign (sign x : Z) : Z := if sign =? 1 then x else - x.

Function write_words (w : array) (sign past i excess : Z) (out : array)
    {measure (fun i => Z.to_nat (past - i)) i} : written :=
  if i <? past then
    write_words w sign past (i + 1) ((excess + times_sign sign (get w i)) / base)
      (set out i ((excess + times_sign sign (get w i)) mod base))
  else Written out excess.
Proof. lia. Qed.

Definition digits_between (w : array) (first past : Z) (out : array) : view :=
  let plain := write_words w 1 past first 0 out in
  let sign := last_excess plain <? 0 in
  let d :=
    low_digits (if sign then write_words w (-1) past first 0 (low_digits plain) else plain) in
  let start := drop_low_zeros d past first in
  View finite_kind sign (lowest_word + start) (drop_top_zeros d start past - start)
    (skipped d start).

Definition digits_of (w out : array) : view :=
  let coarse_first := drop_low_fours w word_count 0 in
  let coarse_past := drop_top_fours w coarse_first word_count in
  let first := drop_low_zeros w coarse_past coarse_first in
  digits_between w first (Z.min (drop_top_zeros w first coarse_past + 1) word_count) out.

Definition sum_view (s : long_sum) (room : array) : view :=
  let infinities := Z.land (seen s) nan_term in
  if infinities =? nan_term then without_digits nan_kind false blank
  else if negb (infinities =? 0)
  then without_digits infinite_kind (infinities =? minus_infinity_term) blank
  else if seen s =? minus_zero_term then without_digits finite_kind true blank
  else digits_of (words s) room.
