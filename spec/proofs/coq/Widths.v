(* When the types of src/exact/fixed.hpp are wide enough, for the value and for its digits. *)
From Coq Require Import Reals ZArith Psatz Bool.
From Flocq Require Import Core.
From Truevec Require Import BitRanges.
Open Scope R_scope.

(* Fixed<least, limit>, whose array has `room` digits of 32 bits. *)
Record fixed := Fixed { least : Z; limit : Z; room : Z }.

Definition fits (t : fixed) (x : R) := multiple (least t) x /\ Rabs x < pow2 (limit t).

(* A trimmed number has no digits, or has neither its first nor its last digit zero. *)
Record digits := Digits { lowest : Z; count : Z }.
Definition end_of (d : digits) := (lowest d + count d)%Z.
Definition stores (d : digits) (x : R) :=
  count d = 0%Z \/ ~ multiple (32 * (lowest d + 1)) x /\ pow2 (32 * (end_of d - 1)) <= Rabs x.

(* How many digits `add` and `multiply` write: these two restate src/exact/digits.cpp. *)
Definition room_for_product (a b : digits) := (count a + count b)%Z.
Definition room_for_sum (a b : digits) :=
  if ((count a =? 0) || (count b =? 0))%Z then room_for_product a b
  else (Z.max (end_of a) (end_of b) - Z.min (lowest a) (lowest b) + 1)%Z.

Definition first_digit (t : fixed) := (least t / 32)%Z.
Definition last_digit (t : fixed) := ((limit t - 1) / 32)%Z.

Lemma digits_in_range t d x : fits t x -> stores d x ->
  (count d = 0 \/ first_digit t <= lowest d /\ end_of d - 1 <= last_digit t)%Z.
Proof.
  intros [Multiple Size] [| [First Last]]; [now left | right]. unfold first_digit, last_digit.
  assert (least t < 32 * (lowest d + 1))%Z.
  { apply Z.nle_gt. intros Order. now apply First, multiple_weaken with (least t). }
  assert (32 * (end_of d - 1) < limit t)%Z by (apply (lt_bpow radix2); lra).
  Z.div_mod_to_equations. lia.
Qed.

Definition holds_result (operation : R -> R -> R) (needed : digits -> digits -> Z) a b r :=
  forall x y dx dy, fits a x -> fits b y -> stores dx x -> stores dy y ->
    fits r (operation x y) /\ (needed dx dy <= room r)%Z.

Definition holds_sum := holds_result Rplus room_for_sum.
Definition holds_difference := holds_result Rminus room_for_sum.
Definition holds_product := holds_result Rmult room_for_product.

Definition sum_rule (a b r : fixed) :=
  (least r <= Z.min (least a) (least b) /\ Z.max (limit a) (limit b) < limit r /\ 0 <= room r /\
   Z.max (last_digit a) (last_digit b) - Z.min (first_digit a) (first_digit b) + 2 <= room r)%Z.

Definition product_rule (a b r : fixed) :=
  (least r <= least a + least b /\ limit a + limit b <= limit r /\
   Z.max 0 (last_digit a - first_digit a + 1) + Z.max 0 (last_digit b - first_digit b + 1)
     <= room r)%Z.

Lemma sum_fits a b r x y : sum_rule a b r -> fits a x -> fits b y -> fits r (x + y).
Proof.
  intros (Least & Limit & _) [Mx Sx] [My Sy]. split.
  - eauto using multiple_weaken, multiple_plus.
  - replace (limit r) with (limit r - 1 + 1)%Z by lia. rewrite bpow_plus. change (pow2 1) with 2.
    assert (pow2 (limit a) <= pow2 (limit r - 1)) by (apply bpow_le; lia).
    assert (pow2 (limit b) <= pow2 (limit r - 1)) by (apply bpow_le; lia).
    pose proof (Rabs_triang x y). lra.
Qed.

Lemma sum_has_room a b r x y dx dy : sum_rule a b r ->
  fits a x -> fits b y -> stores dx x -> stores dy y -> (room_for_sum dx dy <= room r)%Z.
Proof.
  intros (_ & _ & Room) Fx Fy Dx%(digits_in_range a _ _ Fx) Dy%(digits_in_range b _ _ Fy).
  unfold room_for_sum, room_for_product, end_of in *. do 2 case Z.eqb_spec; simpl; lia.
Qed.

Theorem sum_rule_sound a b r : sum_rule a b r -> holds_sum a b r.
Proof. intros Rule x y dx dy ? ? ? ?. eauto using sum_fits, sum_has_room. Qed.

Theorem difference_rule_sound a b r : sum_rule a b r -> holds_difference a b r.
Proof.
  intros Rule x y dx dy Fx Fy ? ?. split; [| eauto using sum_has_room].
  apply (sum_fits a b); try easy. split; [apply multiple_opp | rewrite Rabs_Ropp]; apply Fy.
Qed.

Theorem product_rule_sound a b r : product_rule a b r -> holds_product a b r.
Proof.
  intros (Least & Limit & Room) x y dx dy Fx Fy.
  intros Dx%(digits_in_range a _ _ Fx) Dy%(digits_in_range b _ _ Fy).
  split; [| unfold room_for_product, end_of in *; lia].
  destruct Fx as [Mx Sx], Fy as [My Sy]. split; [eauto using multiple_weaken, multiple_mult |].
  apply Rlt_le_trans with (2 := bpow_le radix2 _ _ Limit). rewrite Rabs_mult, bpow_plus.
  apply Rmult_le_0_lt_compat; auto using Rabs_pos.
Qed.

(* The numbers that the arithmetic starts from. *)
Definition holds_doubles (t : fixed) := forall x, is_double x -> Rabs x < pow2 1024 -> fits t x.

Theorem double_rule_sound t : (least t <= -1074 /\ 1024 <= limit t)%Z -> holds_doubles t.
Proof.
  intros [Least Limit%(bpow_le radix2)] x Double%generic_format_FIX_FLT%multiple_is_fixed Size.
  split; [eauto using multiple_weaken | lra].
Qed.

(* The hypotheses can be met: 1 is one digit. *)
Example one_is_stored : fits (Fixed (-149) 128 11) 1 /\ stores (Digits 0 1) 1.
Proof.
  split; [split | right; split]; rewrite ?Rabs_R1; try (simpl; lra).
  - apply multiple_weaken with 0%Z; [easy |]. exists 1%Z. simpl. lra.
  - intros [| Large]%multiple_zero_or_large; [lra |]. rewrite Rabs_R1 in Large. simpl in Large. lra.
Qed.
