(* src/sums/quotient.cpp, which rounds a sum or the quotient of two, and `roughly`.
   obligations/sum_rounding.py has z3 show that the compiled code computes just this. *)
From Coq Require Import ZArith Lia Bool Recdef.
From Truevec Require Import Contract Arrays DoubleBits DigitCode Digits NearestSearch ExactPath.
Open Scope Z_scope.

Definition double_product (a b : value) : value := round_to Binary64 (v_mul a b).
Definition two_to_the (exponent : Z) : value := double_of_bits ((exponent + 1023) * 2 ^ 52).
Definition cast_to (F : format) (a : value) : value :=
  match F with Binary32 => round_to Binary32 a | Binary64 => a end.

Definition leading_zeros (digit : Z) : Z := 31 - Z.log2 digit.
Definition from_top (a : view) (i : Z) : Z :=
  if i <=? count a then get (stored a) (count a - i) else 0.
Definition binade (a : view) : Z := 32 * end_of a - leading_zeros (from_top a 1).

Definition leading_bits (first second third zeros : Z) (is_longer : bool) : Z :=
  let last := Z.shiftl third zeros in
  let leading :=
    Z.lor (Z.shiftl (Z.lor (first * base) second) zeros) (last mod 2 ^ 64 / base) mod 2 ^ 64 in
  if (leading mod 2 =? 0) && ((last * base) mod 2 ^ 64 =? 0) && negb is_longer then leading / 2
  else Z.lor (leading / 2) 1.

Definition is_normal_in (F : format) (a : view) : bool :=
  (least_exponent F + precision F <=? binade a) && (binade a <=? top_exponent F).

Definition nearest_normal (F : format) (a : view) : value :=
  let odd := leading_bits (from_top a 1) (from_top a 2) (from_top a 3)
               (leading_zeros (from_top a 1)) (3 <? count a) in
  let rounded := round_to F (whole (if negative a then - odd else odd)) in
  cast_to F
    (double_product (double_product rounded (two_to_the (-62))) (two_to_the (binade a - 1))).

Definition is_one (a : view) : bool :=
  (count a =? 1) && (lowest a =? 0) && (get (stored a) 0 =? 1) && negb (negative a).

Function rough_size (a : view) (position : Z) (size : value)
    {measure (fun i => Z.to_nat (end_of a - i)) position} : value :=
  if (0 <? count a) && (position <? end_of a) then
    rough_size a (position + 1)
      (round_to Binary64 (v_add (double_product size (two_to_the (-32)))
                                (round_to Binary64 (whole (digit_at a position)))))
  else size.
Proof. lia. Qed.

Definition rough_fraction (a : view) : value :=
  if is_nan_view a then double_of_bits (4095 * 2 ^ 51)
  else
    let size := rough_size a (end_of a - 3)
                  (double_of_bits (if is_finite_view a then 0 else 2047 * 2 ^ 52)) in
    if negative a then v_neg size else size.

Definition without_sign (a : view) : view := if negative a then negated a else a.

Definition against_midpoint (top bottom midpoint : view) (room : array) : Z :=
  compare (without_sign top) (multiply midpoint (without_sign bottom) room).

(* Any guess without a sign bit gives the same, by `search_nearest_right`. *)
Definition searched (F : format) (top bottom : view) : value :=
  match search_nearest F (fun m => Some (against_midpoint top bottom m blank ?= 0)) NaN with
  | Some size => size
  | None => NaN
  end.

(* The contract has only one NaN. To z3 this is an unknown function, so the code must call it. *)
Definition made_canonical (a : value) : value := match a with NaN => NaN | _ => a end.

Definition nearest_quotient (F : format) (top bottom : view) : value :=
  if negb (count top =? 0) && is_one bottom && is_normal_in F top then nearest_normal F top
  else if (count top =? 0) || (count bottom =? 0) then
    made_canonical
      (cast_to F (round_to Binary64 (v_div (rough_fraction top) (rough_fraction bottom))))
  else if xorb (negative top) (negative bottom) then v_neg (searched F top bottom)
  else searched F top bottom.

(* What the tie needs, to know that the product's positions are ints. *)
Lemma product_place a b out : 0 <= count a -> 0 <= count b ->
  0 <= count (multiply a b out) <= count a + count b /\
  (lowest (multiply a b out) = 0 \/
   0 <= lowest (multiply a b out) - lowest a - lowest b <= count a + count b).
Proof.
  intros. unfold multiply, trim, room_for_product. set (d := multiply_rows _ _ _ _).
  destruct (DigitLoops.drop_top_zeros_spec d 0 (count a + count b)) as [Top _]; [lia |].
  destruct (DigitLoops.drop_low_zeros_spec d _ 0 (proj1 Top)) as [Low _].
  case orb; [| case andb; [| case orb]]; cbn [count lowest without_digits]; lia.
Qed.
