(* What a bit pattern stands for, as Flocq decodes it. BitPatterns.v and DoubleBits.v each spell
   this out in the form that their code reads, and both are shown here to agree with it. *)
From Coq Require Import Reals ZArith Bool Lia.
From Flocq Require Import Core Binary Bits.
From Truevec Require Import Contract Values Ieee Arrays DoubleBits BitPatterns.
Open Scope Z_scope.

Definition are_bits (F : format) (bits : Z) : Prop := 0 <= bits < 2 ^ width F.

Definition decoded (F : format) (bits : Z) : value :=
  match F with
  | Binary32 => of_float Binary32 (B2BSN 24 128 (b32_of_bits bits))
  | Binary64 => of_float Binary64 (B2BSN 53 1024 (b64_of_bits bits))
  end.

Theorem decoded_is_in F bits : is_in F (decoded F bits).
Proof. destruct F; apply float_is_in. Qed.

Lemma float_injective F (a b : binary_float (precision F) (top_exponent F)) :
  of_float F (B2BSN _ _ a) = of_float F (B2BSN _ _ b) -> of_float F (B2BSN _ _ a) <> NaN -> a = b.
Proof.
  intros E%of_float_injective N. apply B2FF_inj.
  destruct a, b; try discriminate E; try (now elim N); cbn in *; congruence.
Qed.

Theorem decoded_injective F a b : are_bits F a -> are_bits F b ->
  decoded F a = decoded F b -> decoded F a <> NaN -> a = b.
Proof.
  intros A B E N. destruct F; apply float_injective in E; try exact N.
  - apply (f_equal (bits_of_binary_float 23 8)) in E. unfold b32_of_bits in E.
    now rewrite !bits_of_binary_float_of_bits in E.
  - apply (f_equal (bits_of_binary_float 52 11)) in E. unfold b64_of_bits in E.
    now rewrite !bits_of_binary_float_of_bits in E.
Qed.

Definition field_width (F : format) : Z := match F with Binary32 => 8 | Binary64 => 11 end.

Definition pattern_of (F : format) (bits : Z) : pattern :=
  let '(s, m, e) := split_bits (fraction_width F) (field_width F) bits in Pattern s e m.

Lemma bits_are_joined F p :
  bits_of F p = join_bits (fraction_width F) (field_width F) (sign_bit p) (fraction p) (field p).
Proof.
  unfold bits_of, size_bits, join_bits. rewrite Z.shiftl_mul_pow2 by now destruct F.
  replace (2 ^ (width F - 1)) with (2 ^ field_width F * 2 ^ fraction_width F) by now destruct F.
  destruct (sign_bit p); cbn [Z.b2z]; ring.
Qed.

Lemma pattern_is_valid F bits : is_pattern F (pattern_of F bits).
Proof.
  split; [| apply Z.mod_pos_bound; now destruct F].
  replace (last_field F) with (2 ^ field_width F - 1) by now destruct F.
  pose proof (Z.mod_pos_bound (bits / 2 ^ fraction_width F) (2 ^ field_width F)).
  assert (0 < 2 ^ field_width F) by now destruct F. cbn [pattern_of split_bits field]. lia.
Qed.

Theorem bits_of_pattern F bits : are_bits F bits -> bits_of F (pattern_of F bits) = bits.
Proof.
  intros B. rewrite bits_are_joined.
  apply (join_split_bits (fraction_width F) (field_width F)); now destruct F.
Qed.

Lemma pattern_of_bits F p : is_pattern F p -> pattern_of F (bits_of F p) = p.
Proof.
  intros [Field Fraction]. replace (last_field F) with (2 ^ field_width F - 1) in Field
    by now destruct F.
  unfold pattern_of. rewrite bits_are_joined, split_join_bits by lia. now destruct p.
Qed.

Definition of_parts (a : full_float) : value :=
  match a with
  | F754_nan _ _ => NaN
  | F754_infinity s => Infinite s
  | F754_zero s => Finite 0 s
  | F754_finite s m e => Finite (F2R (Float radix2 (cond_Zopp s (Zpos m)) e)) s
  end.

Lemma decoded_from_parts F bits :
  decoded F bits = of_parts (binary_float_of_bits_aux (fraction_width F) (field_width F) bits).
Proof.
  assert (E : forall a valid, of_float F (B2BSN _ _ (FF2B _ _ a valid)) = of_parts a)
    by now intros [].
  destruct F; apply E.
Qed.

Theorem decoded_is_value_of F bits : decoded F bits = value_of F (pattern_of F bits).
Proof.
  rewrite decoded_from_parts. generalize (pattern_is_valid F bits).
  unfold binary_float_of_bits_aux, pattern_of. destruct split_bits as [[s m] e].
  unfold is_pattern, value_of, number_of, significand, unit_exponent. cbn [sign_bit field fraction].
  replace (2 ^ field_width F - 1) with (last_field F) by now destruct F.
  replace (SpecFloat.emin _ _) with (least_exponent F) by now destruct F.
  assert (0 < last_field F) by now destruct F. intros [Field Fraction].
  destruct (Zeq_bool_spec e 0), (Zeq_bool_spec e (last_field F)), (Z.eqb_spec e 0),
    (Z.eqb_spec e (last_field F)); try lia.
  - subst e. destruct m; [| reflexivity | lia]. cbn [of_parts]. now destruct s; rewrite F2R_0.
  - destruct m; [reflexivity .. | lia].
  - destruct (m + _) eqn:?; try lia. cbn [of_parts]. do 3 f_equal. lia.
Qed.

Theorem value_of_is_decoded F p : is_pattern F p -> value_of F p = decoded F (bits_of F p).
Proof. intros Valid. now rewrite decoded_is_value_of, pattern_of_bits. Qed.

Theorem double_of_bits_is_decoded bits : double_of_bits bits = decoded Binary64 bits.
Proof.
  rewrite decoded_is_value_of. set (p := pattern_of Binary64 bits).
  assert (Fraction : bits mod 2 ^ 52 = fraction p) by reflexivity.
  assert (Size : bits mod 2 ^ 63 = fraction p + 2 ^ 52 * field p)
    by now apply (Z.rem_mul_r bits (2 ^ 52) (2 ^ 11)).
  assert (Valid : 0 <= field p <= 2047 /\ 0 <= fraction p < 2 ^ 52)
    by exact (pattern_is_valid Binary64 bits).
  unfold double_of_bits, nan_bits, finite_bits, significand_in, exponent_in, biased_exponent.
  change (DoubleBits.sign_bit bits) with (sign_bit p). rewrite Fraction, Size.
  clear Fraction Size. clearbody p. replace (_ / 2 ^ 52) with (field p) by by_division.
  unfold value_of, number_of, significand, unit_exponent. rewrite F2R_cond_Zopp.
  change (last_field Binary64) with 2047. change (fraction_width Binary64) with 52.
  replace (_ + least_exponent Binary64) with (Z.max (field p) 1 - 1075)
    by (cbn [least_exponent]; lia).
  by_comparisons; try lia; now rewrite ?Z.add_0_r.
Qed.

(* So a cast to double, which keeps the value, has a pattern to give. *)
Theorem widened_has_bits F bits :
  exists wide, are_bits Binary64 wide /\ decoded Binary64 wide = decoded F bits.
Proof.
  exists (bits_of_double (decoded F bits)). rewrite <- double_of_bits_is_decoded.
  apply double_has_bits. destruct F; [apply float_is_double |]; apply decoded_is_in.
Qed.
