(* src/exact/digits.cpp, function by function and loop by loop. obligations/digits.py has z3 show
   that the compiled code computes just this. Each `out` is what the room held before. *)
From Coq Require Import ZArith Lia Bool Recdef.
From Truevec Require Import Arrays DoubleBits.
Open Scope Z_scope.

Notation finite_kind := 0 (only parsing).
Notation infinite_kind := 1 (only parsing).
Notation nan_kind := 2 (only parsing).
Notation unordered := 2 (only parsing).

Record view := View { kind : Z; negative : bool; lowest : Z; count : Z; stored : array }.

Definition is_finite_view (a : view) : bool := kind a =? finite_kind.
Definition is_nan_view (a : view) : bool := kind a =? nan_kind.
Definition is_zero_view (a : view) : bool := is_finite_view a && (count a =? 0).
Definition negated (a : view) : view :=
  View (kind a) (negb (negative a)) (lowest a) (count a) (stored a).
Definition without_digits (its_kind : Z) (sign : bool) (out : array) : view :=
  View its_kind sign 0 0 out.

Definition end_of (a : view) : Z := lowest a + count a.

Definition digit_at (a : view) (position : Z) : Z :=
  if (lowest a <=? position) && (position <? end_of a) then get (stored a) (position - lowest a)
  else 0.

Function drop_top_zeros (d : array) (first past : Z) {measure (fun i => Z.to_nat (i - first)) past}
    : Z :=
  if (first <? past) && (get d (past - 1) =? 0) then drop_top_zeros d first (past - 1) else past.
Proof. lia. Qed.

Function drop_low_zeros (d : array) (past first : Z) {measure (fun i => Z.to_nat (past - i)) first}
    : Z :=
  if (first <? past) && (get d first =? 0) then drop_low_zeros d past (first + 1) else first.
Proof. lia. Qed.

Function move_down (first past i : Z) (d : array) {measure (fun i => Z.to_nat (past - i)) i}
    : array :=
  if (0 <? first) && (i <? past) then move_down first past (i + 1) (set d (i - first) (get d i))
  else d.
Proof. lia. Qed.

Definition trim (sign : bool) (low size : Z) (d : array) : view :=
  let past := drop_top_zeros d 0 size in
  let first := drop_low_zeros d past 0 in
  View finite_kind sign (low + first) (past - first) (move_down first past first d).

Definition copy (a : view) (out : array) : view :=
  View (kind a) (negative a) (lowest a) (count a) (copied (stored a) (count a) out).

Definition order (x y : Z) : Z := if x <? y then -1 else if x =? y then 0 else 1.

Function compare_digits (a b : view) (position : Z)
    {measure (fun i => Z.to_nat (i + 1 - Z.min (lowest a) (lowest b))) position} : Z :=
  if Z.min (lowest a) (lowest b) <=? position then
    if digit_at a position =? digit_at b position then compare_digits a b (position - 1)
    else order (digit_at a position) (digit_at b position)
  else 0.
Proof. lia. Qed.

Definition compare_magnitudes (a b : view) : Z :=
  if negb (is_finite_view a && is_finite_view b) then order (kind a) (kind b)
  else if end_of a =? end_of b then compare_digits a b (end_of a - 1)
  else order (end_of a) (end_of b).

Definition column (larger smaller : view) (position : Z) : Z :=
  if eqb (negative larger) (negative smaller)
  then digit_at larger position + digit_at smaller position
  else digit_at larger position - digit_at smaller position.

Function add_digits (larger smaller : view) (low size i carry : Z) (out : array)
    {measure (fun i => Z.to_nat (size - i)) i} : array :=
  if i <? size then
    add_digits larger smaller low size (i + 1) ((carry + column larger smaller (low + i)) / base)
      (set out i ((carry + column larger smaller (low + i)) mod base))
  else out.
Proof. lia. Qed.

Definition add_ordered (larger smaller : view) (size : Z) (out : array) : view :=
  let low := Z.min (lowest larger) (lowest smaller) in
  trim (negative larger) low size (add_digits larger smaller low size 0 0 out).

Definition room_for_product (a b : view) : Z := count a + count b.

Definition room_for_sum (a b : view) : Z :=
  if (count a =? 0) || (count b =? 0) then room_for_product a b
  else Z.max (end_of a) (end_of b) - Z.min (lowest a) (lowest b) + 1.

Definition assign (bits : Z) (out : array) : view :=
  if nan_bits bits then without_digits nan_kind false out
  else if negb (finite_bits bits) then without_digits infinite_kind (sign_bit bits) out
  else
    let shift := exponent_in bits mod 32 in
    let upper := Z.shiftr (significand_in bits) (32 - shift) in
    trim (sign_bit bits) (exponent_in bits / 32) 3
      (set (set (set out 0 (Z.shiftl (significand_in bits) shift mod base)) 1 (upper mod base))
         2 (upper / base mod base)).

Definition add (a b : view) (out : array) : view :=
  if is_nan_view a || is_nan_view b then without_digits nan_kind false out
  else if is_zero_view a && is_zero_view b
  then without_digits finite_kind (negative a && negative b) out
  else if is_zero_view a then copy b out
  else if is_zero_view b then copy a out
  else if (compare_magnitudes a b =? 0) && xorb (negative a) (negative b)
  then without_digits (if is_finite_view a then finite_kind else nan_kind) false out
  else if compare_magnitudes a b <? 0
  then if is_finite_view b then add_ordered b a (room_for_sum a b) out else copy b out
  else if is_finite_view a then add_ordered a b (room_for_sum a b) out else copy a out.

Definition partial_product (a b : view) (i j carry : Z) (out : array) : Z :=
  carry + (get (stored a) i * get (stored b) j + get out (i + j)).

Function multiply_row (a b : view) (i j carry : Z) (out : array)
    {measure (fun j => Z.to_nat (count b - j)) j} : array :=
  if j <? count b then
    multiply_row a b i (j + 1) (partial_product a b i j carry out / base)
      (set out (i + j) (partial_product a b i j carry out mod base))
  else set out (i + count b) (carry mod base).
Proof. lia. Qed.

Function multiply_rows (a b : view) (i : Z) (out : array)
    {measure (fun i => Z.to_nat (count a - i)) i} : array :=
  if i <? count a then multiply_rows a b (i + 1) (multiply_row a b i 0 0 out) else out.
Proof. lia. Qed.

Definition multiply (a b : view) (out : array) : view :=
  let sign := xorb (negative a) (negative b) in
  if is_nan_view a || is_nan_view b then without_digits nan_kind false out
  else if is_finite_view a && is_finite_view b
  then trim sign (lowest a + lowest b) (room_for_product a b)
         (multiply_rows a b 0 (filled out (count b) 0))
  else if is_zero_view a || is_zero_view b then without_digits nan_kind false out
  else without_digits infinite_kind sign out.

Definition signum (a : view) : Z := if is_zero_view a then 0 else if negative a then -1 else 1.

Definition compare (a b : view) : Z :=
  if is_nan_view a || is_nan_view b then unordered
  else if negb (signum a =? signum b) || is_zero_view a then order (signum a) (signum b)
  else if negative a then compare_magnitudes b a else compare_magnitudes a b.
