(* When the types of src/exact/fixed.hpp are wide enough, for the value and for its digits. *)
From Coq Require Import Reals ZArith Psatz Bool.
From Flocq Require Import Core.
From Truevec Require Import Arrays DigitCode DigitLoops Digits BitRanges.
Open Scope R_scope.

(* Fixed<least, limit>, whose array has `room` digits of 32 bits. *)
Record fixed := Fixed { least : Z; limit : Z; room : Z }.

Definition fits (t : fixed) (x : R) := multiple (least t) x /\ Rabs x < pow2 (limit t).

Definition stores (d : view) (x : R) := well_formed d /\ digits_value d = x.

Lemma worth_is_multiple d low n i : multiple (32 * (low + i)) (worth d low n i).
Proof.
  induction i using (up_to n); [rewrite worth_none by easy; exists 0%Z; ring |].
  rewrite worth_first by easy.
  apply multiple_weaken with (Z.min (32 * (low + i)) (32 * (low + (i + 1)))); [lia |].
  apply multiple_plus; [now exists (d i) | easy].
Qed.

Lemma ends_of_stored d x : stores d x ->
  count d = 0%Z \/ ~ multiple (32 * (lowest d + 1)) x /\ pow2 (32 * (end_of d - 1)) <= Rabs x.
Proof.
  intros [W <-]. destruct (Z_lt_le_dec 0 (count d)) as [C |]; [right | left; destruct W; lia].
  unfold digits_value. rewrite abs_cond_Ropp, Rabs_pos_eq by now apply size_below.
  split; [intros M | exact (size_above d W C)].
  assert (multiple (32 * (lowest d + 1)) (size_of d)) as [k E]
    by (destruct (negative d); [rewrite <- Ropp_involutive; apply multiple_opp |]; exact M).
  unfold size_of in E. rewrite worth_first, Z.add_0_r in E by easy.
  destruct (worth_is_multiple (stored d) (lowest d) (count d) (0 + 1)) as [j Rest].
  rewrite Rest in E.
  change (pow2 _) with (weight (lowest d + 1)) in E. rewrite weight_next in E.
  assert (stored d 0 = 4294967296 * (k - j))%Z.
  { apply eq_IZR. rewrite mult_IZR, minus_IZR. pose proof (weight_positive (lowest d)). nra. }
  pose proof (is_trimmed d W C). pose proof (has_digits d W 0%Z). lia.
Qed.

Definition first_digit (t : fixed) := (least t / 32)%Z.
Definition last_digit (t : fixed) := ((limit t - 1) / 32)%Z.

Lemma digits_in_range t d x : fits t x -> stores d x ->
  (count d = 0 \/ first_digit t <= lowest d /\ end_of d - 1 <= last_digit t)%Z.
Proof.
  intros [Multiple Size] [| [First Last]]%ends_of_stored; [now left | right].
  unfold first_digit, last_digit.
  assert (least t < 32 * (lowest d + 1))%Z.
  { apply Z.nle_gt. intros Order. now apply First, multiple_weaken with (least t). }
  assert (32 * (end_of d - 1) < limit t)%Z by (apply (lt_bpow radix2); lra).
  Z.div_mod_to_equations. lia.
Qed.

Definition holds_result (operation : R -> R -> R) (needed : view -> view -> Z) a b r :=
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
Example one_is_stored : fits (Fixed (-149) 128 11) 1 /\ stores digits_one 1.
Proof.
  split; [split; [| rewrite Rabs_R1; simpl; lra] | split; apply digits_one_correct].
  apply multiple_weaken with 0%Z; [easy |]. exists 1%Z. simpl. lra.
Qed.
