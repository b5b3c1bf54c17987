(* What the functions that only read bits return, in terms of the value that the bits stand for:
   has_sign, is_finite, exponent_above and grid_of. *)
From Coq Require Import Reals ZArith Bool List Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Contract Values.
Open Scope Z_scope.

Definition width (F : format) : Z := match F with Binary32 => 32 | Binary64 => 64 end.
Definition fraction_width (F : format) : Z := precision F - 1.
Definition last_field (F : format) : Z := 2 * top_exponent F - 1.

(* IEEE 754's sign bit, exponent field and fraction. *)
Record pattern := Pattern { sign_bit : bool; field : Z; fraction : Z }.

Definition is_pattern (F : format) (p : pattern) : Prop :=
  0 <= field p <= last_field F /\ 0 <= fraction p < 2 ^ fraction_width F.

Definition size_bits (F : format) (p : pattern) : Z := field p * 2 ^ fraction_width F + fraction p.
Definition bits_of (F : format) (p : pattern) : Z :=
  Z.b2z (sign_bit p) * 2 ^ (width F - 1) + size_bits F p.

Definition significand (F : format) (p : pattern) : Z :=
  if field p =? 0 then fraction p else fraction p + 2 ^ fraction_width F.
Definition unit_exponent (F : format) (p : pattern) : Z := Z.max (field p) 1 - 1 + least_exponent F.
Definition number_of (F : format) (p : pattern) : R :=
  F2R (Float radix2 (cond_Zopp (sign_bit p) (significand F p)) (unit_exponent F p)).

Definition value_of (F : format) (p : pattern) : value :=
  if field p =? last_field F then if fraction p =? 0 then Infinite (sign_bit p) else NaN
  else Finite (number_of F p) (sign_bit p).

(* The listings' words for unsigned integers. *)
Definition shifted_left (bits a n : Z) : Z := (a * 2 ^ n) mod 2 ^ bits.
Definition shifted_right (a n : Z) : Z := a / 2 ^ n.
Fixpoint trailing_zeros (most : nat) (a : Z) : Z :=
  match most with O => 0 | S n => if Z.odd a then 0 else 1 + trailing_zeros n (Z.div2 a) end.

Definition exponent_above (a : value) : Z :=
  match a with
  | Finite x _ => if Req_bool x 0 then -1022 else Z.max (mag radix2 x) (-1022)
  | _ => 1025
  end.

(* For a subnormal it is one too low, which does no harm. *)
Definition lowest_bit (F : format) (x : R) : Z :=
  let fexp := FLT_exp (least_exponent F) (precision F) in
  Z.max (mag radix2 x - precision F) (least_exponent F - 1) +
  trailing_zeros (Z.to_nat (fraction_width F)) (Z.abs (Ztrunc (scaled_mantissa radix2 fexp x))).

Definition finer_grid (F : format) (grid : Z) (a : value) : Z :=
  match a with
  | Finite x _ => if Req_bool x 0 then grid else Z.min grid (lowest_bit F x)
  | _ => grid
  end.

Definition grid_of (F : format) (numbers : list value) : Z := fold_left (finer_grid F) numbers 64.

Definition is_multiple (k : Z) (x : R) : Prop := exists n, x = (IZR n * bpow radix2 k)%R.

Lemma multiple_of_less j k x : j <= k -> is_multiple k x -> is_multiple j x.
Proof.
  intros L [n ->]. exists (n * 2 ^ (k - j)).
  rewrite mult_IZR, (IZR_Zpower radix2), Rmult_assoc, <- bpow_plus by lia. do 2 f_equal. lia.
Qed.

Lemma multiple_size k x : is_multiple k x -> x <> 0%R -> (bpow radix2 k <= Rabs x)%R.
Proof.
  intros [n ->] N. pose proof (bpow_gt_0 radix2 k).
  rewrite Rabs_mult, <- abs_IZR, (Rabs_pos_eq (bpow _ _)) by lra.
  assert (L : 1 <= Z.abs n) by (destruct n; [now rewrite Rmult_0_l in N | lia ..]).
  apply IZR_le in L. Psatz.nra.
Qed.

Lemma zeros_divide n a : 0 <= trailing_zeros n a /\ (2 ^ trailing_zeros n a | a).
Proof.
  revert a. induction n; intros a; cbn [trailing_zeros]; [| destruct (Z.odd a) eqn:Odd];
    try (split; [easy | apply Z.divide_1_l]).
  destruct (IHn (Z.div2 a)) as [P [k E]]. pose proof (Z.div2_odd a) as D. rewrite Odd in D.
  split; [lia |]. exists k. rewrite Z.pow_add_r by lia. cbn [Z.b2z] in D. lia.
Qed.

Lemma lowest_bit_divides F x s : is_in F (Finite x s) -> is_multiple (lowest_bit F x) x.
Proof.
  intros (_ & G & _). unfold lowest_bit. unfold generic_format in G.
  set (m := Ztrunc _) in *.
  destruct (zeros_divide (Z.to_nat (fraction_width F)) (Z.abs m)) as [P D].
  set (z := trailing_zeros _ _) in *. apply -> Z.divide_abs_r in D. destruct D as [k E].
  apply multiple_of_less with (z + cexp radix2 (FLT_exp (least_exponent F) (precision F)) x).
  - unfold cexp, FLT_exp. lia.
  - exists k. rewrite bpow_plus, <- Rmult_assoc, <- (IZR_Zpower radix2), <- mult_IZR by easy.
    now rewrite E in G.
Qed.

Theorem grid_of_divides F numbers : grid_of F numbers <= 64 /\
  forall a, In a numbers -> is_in F a -> is_multiple (grid_of F numbers) (real_of a).
Proof.
  unfold grid_of. induction numbers as [| b numbers [Most All]] using rev_ind; [easy |].
  rewrite fold_left_app. cbn [fold_left]. set (grid := fold_left _ _ _) in *.
  assert (finer_grid F grid b <= grid).
  { destruct b; cbn [finer_grid]; try destruct (Req_bool _ _); auto using Z.le_refl, Z.le_min_l. }
  split; [lia |]. intros a [I | [-> | []]]%in_app_or A; [eauto using multiple_of_less |].
  destruct a as [| | x s]; cbn [real_of finer_grid]; try (exists 0; ring).
  case Req_bool_spec; [intros ->; exists 0; ring | intros _].
  apply (multiple_of_less _ (lowest_bit F x)); [lia | now apply (lowest_bit_divides F x s)].
Qed.

Theorem exponent_is_above a k : exponent_above a <= k <= 1024 ->
  -1022 <= k /\ exists x s, a = Finite x s /\ (Rabs x < bpow radix2 k)%R.
Proof.
  destruct a as [| | x s]; cbn; try lia.
  case Req_bool_spec; (split; [lia |]); exists x, s; (split; [easy |]).
  - subst. rewrite Rabs_R0. apply bpow_gt_0.
  - apply (Rlt_le_trans _ _ _ (bpow_mag_gt radix2 x)), bpow_le. lia.
Qed.

(* The rest reads these off the bits. *)

Lemma zeros_up_to_mark n : forall most a, (n < most)%nat ->
  trailing_zeros most (Z.lor a (2 ^ Z.of_nat n)) = trailing_zeros n a.
Proof.
  induction n; intros [| most] a L; try lia; cbn [trailing_zeros];
    rewrite <- Z.bit0_odd, Z.lor_spec, !Z.bit0_odd.
  - now rewrite orb_true_r.
  - rewrite Nat2Z.inj_succ, Z.pow_succ_r, Z.odd_mul, orb_false_r by lia.
    rewrite <- (IHn most) by lia. rewrite !Z.div2_spec, Z.shiftr_lor.
    now rewrite (Z.shiftr_div_pow2 (2 * _)), Z.mul_comm, Z.div_mul.
Qed.

Lemma zeros_ignore_high n : forall a k,
  trailing_zeros n (a + k * 2 ^ Z.of_nat n) = trailing_zeros n a.
Proof.
  induction n; intros a k; [easy |]. cbn [trailing_zeros].
  rewrite Nat2Z.inj_succ, Z.pow_succ_r, <- (IHn (Z.div2 a) k), !Z.div2_div by lia.
  replace (k * (2 * _)) with (2 * (k * 2 ^ Z.of_nat n)) by ring.
  now rewrite Z.odd_add_mul_2, (Z.mul_comm 2), Z.div_add.
Qed.

Section Fields.
Variables (F : format) (p : pattern).
Hypothesis Valid : is_pattern F p.

Ltac by_arithmetic :=
  revert Valid; unfold is_pattern, shifted_left, shifted_right, bits_of, size_bits;
  destruct F, (sign_bit p); cbn [Z.b2z];
  repeat match goal with
  | |- context [2 ^ ?n] => let k := eval vm_compute in (2 ^ n) in change (2 ^ n) with k
  | |- context [last_field ?G] =>
      let k := eval vm_compute in (last_field G) in change (last_field G) with k
  end;
  Z.div_mod_to_equations; lia.

Lemma sign_from_bits : shifted_right (bits_of F p) (width F - 1) = Z.b2z (sign_bit p).
Proof. by_arithmetic. Qed.

Lemma without_sign : shifted_left (width F) (bits_of F p) 1 = 2 * size_bits F p.
Proof. by_arithmetic. Qed.

Lemma size_from_bits : shifted_right (shifted_left (width F) (bits_of F p) 1) 1 = size_bits F p.
Proof. rewrite without_sign. unfold shifted_right. now rewrite Z.mul_comm, Z.div_mul. Qed.

Lemma field_from_size : shifted_right (size_bits F p) (fraction_width F) = field p.
Proof. by_arithmetic. Qed.

Lemma finite_from_size :
  (2 * size_bits F p <? 2 * last_field F * 2 ^ fraction_width F) = is_finite_value (value_of F p).
Proof.
  unfold value_of. case Z.eqb_spec; [case Z.eqb; rewrite Z.ltb_ge | rewrite Z.ltb_lt];
    by_arithmetic.
Qed.

Lemma zero_from_size : Req_bool (number_of F p) 0 = (size_bits F p =? 0).
Proof.
  assert (E : significand F p = 0 <-> size_bits F p = 0)
    by (unfold significand; case Z.eqb_spec; by_arithmetic).
  unfold number_of. case Z.eqb_spec; rewrite <- E.
  - intros ->. apply Req_bool_true. destruct (sign_bit p); apply F2R_0.
  - intros N. apply Req_bool_false, F2R_neq_0. destruct (sign_bit p); cbn; lia.
Qed.

Lemma mag_from_field : size_bits F p <> 0 ->
  Z.max (mag radix2 (number_of F p) - precision F) (least_exponent F - 1) =
  field p - 1 + least_exponent F.
Proof.
  intros N. assert (S : significand F p <> 0)
    by (revert N; unfold significand; case Z.eqb_spec; by_arithmetic).
  unfold number_of. rewrite mag_F2R_Zdigits, Zdigits_cond_Zopp by (destruct (sign_bit p); cbn; lia).
  unfold significand, unit_exponent in *. destruct Valid as [? Fraction].
  unfold fraction_width in *. destruct (Z.eqb_spec (field p) 0).
  - assert (Zdigits radix2 (fraction p) <= precision F - 1); [| lia].
    apply Zdigits_le_Zpower. change (radix_val radix2) with 2. lia.
  - rewrite (Zdigits_unique _ _ (precision F)); [lia |].
    revert Fraction. destruct F; cbn - [Z.add Z.abs]; lia.
Qed.

Lemma lowest_bit_from_bits : size_bits F p <> 0 ->
  lowest_bit F (number_of F p) = field p - 1 + least_exponent F +
    trailing_zeros (Z.to_nat (width F)) (Z.lor (size_bits F p) (2 ^ fraction_width F)).
Proof.
  intros M%mag_from_field. unfold lowest_bit. rewrite M. f_equal. destruct Valid.
  unfold scaled_mantissa. replace (cexp _ _ _) with (unit_exponent F p)
    by (unfold cexp, FLT_exp, unit_exponent; lia).
  unfold number_of, F2R. cbn [Fnum Fexp].
  rewrite Rmult_assoc, <- bpow_plus, Z.add_opp_diag_r, Rmult_1_r, Ztrunc_IZR, abs_cond_Zopp.
  unfold significand, size_bits. set (n := Z.to_nat (fraction_width F)).
  replace (fraction_width F) with (Z.of_nat n) in * by now destruct F.
  rewrite zeros_up_to_mark, (Z.add_comm (_ * _)), zeros_ignore_high by (destruct F; cbn; lia).
  case Z.eqb; rewrite Z.abs_eq by lia; [easy |].
  now rewrite <- (Z.mul_1_l (2 ^ _)), zeros_ignore_high.
Qed.

Lemma finer_grid_from_bits lowest : let bias := 1 - least_exponent F in lowest <= 64 + bias ->
  finer_grid F (lowest - bias) (value_of F p) =
  Z.min lowest (if size_bits F p =? 0 then lowest else field p +
    trailing_zeros (Z.to_nat (width F)) (Z.lor (size_bits F p) (2 ^ fraction_width F))) - bias.
Proof.
  intros bias Most. unfold value_of, bias in *. case Z.eqb_spec; intros Last.
  - pose proof (proj1 (zeros_divide (Z.to_nat (width F))
                                    (Z.lor (size_bits F p) (2 ^ fraction_width F)))).
    assert (65 - least_exponent F <= last_field F) by now destruct F.
    do 2 case Z.eqb; cbn [finer_grid]; lia.
  - cbn [finer_grid]. rewrite zero_from_size. case Z.eqb_spec; [lia |].
    intros ->%lowest_bit_from_bits. lia.
Qed.

End Fields.

Definition lower_bit_of (F : format) (lowest : Z) (p : pattern) : Z :=
  let size := shifted_right (shifted_left (width F) (bits_of F p) 1) 1 in
  Z.min lowest (if size =? 0 then lowest else shifted_right size (fraction_width F) +
    trailing_zeros (Z.to_nat (width F)) (Z.lor size (2 ^ fraction_width F))).

Theorem grid_from_bits F patterns : Forall (is_pattern F) patterns ->
  let bias := 1 - least_exponent F in
  grid_of F (map (value_of F) patterns) = fold_left (lower_bit_of F) patterns (64 + bias) - bias.
Proof.
  intros All bias. unfold grid_of. replace 64 with (64 + bias - bias) at 1 by lia.
  generalize (Z.le_refl (64 + bias)). generalize (64 + bias) at 1 3 4.
  induction All as [| p rest Valid _ IH]; intros lowest Most; [easy |]. cbn [map fold_left].
  rewrite <- IH by (unfold lower_bit_of; lia). f_equal. unfold lower_bit_of.
  rewrite size_from_bits, field_from_size by easy. now apply finer_grid_from_bits.
Qed.

Theorem exponent_from_bits p : is_pattern Binary64 p -> exponent_above (value_of Binary64 p) =
  shifted_right (shifted_left 64 (bits_of Binary64 p) 1) 53 - 1022.
Proof.
  intros Valid. rewrite (without_sign Binary64) by easy. unfold shifted_right.
  change (2 ^ 53) with (2 * 2 ^ 52). rewrite Z.div_mul_cancel_l by easy.
  change (_ / _) with (shifted_right (size_bits Binary64 p) (fraction_width Binary64)).
  rewrite field_from_size by easy.
  unfold value_of. case Z.eqb_spec; [intros ->; now case Z.eqb | intros _].
  cbn [exponent_above]. rewrite zero_from_size by easy. case Z.eqb_spec.
  - destruct Valid. unfold size_bits. change (2 ^ _) with 4503599627370496. lia.
  - intros M%mag_from_field; [| easy]. cbn [precision least_exponent] in M. lia.
Qed.
