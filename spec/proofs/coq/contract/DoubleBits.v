(* The value of a double's 64 bits, and that every double has such bits. *)
From Coq Require Import Reals ZArith Lia Lra Bool.
From Flocq Require Import Core.
From Truevec Require Import Contract Arrays.
Open Scope Z_scope.

Definition sign_bit (bits : Z) : bool := 2 ^ 63 <=? bits.
Definition biased_exponent (bits : Z) : Z := bits mod 2 ^ 63 / 2 ^ 52.
Definition finite_bits (bits : Z) : bool := bits mod 2 ^ 63 <? 2047 * 2 ^ 52.
Definition nan_bits (bits : Z) : bool := 2047 * 2 ^ 52 <? bits mod 2 ^ 63.
Definition significand_in (bits : Z) : Z :=
  bits mod 2 ^ 52 + (if biased_exponent bits =? 0 then 0 else 2 ^ 52).
Definition exponent_in (bits : Z) : Z := Z.max (biased_exponent bits) 1 - 1075.

Definition double_of_bits (bits : Z) : value :=
  if nan_bits bits then NaN
  else if finite_bits bits
  then Finite (cond_Ropp (sign_bit bits)
                 (IZR (significand_in bits) * bpow radix2 (exponent_in bits)))
              (sign_bit bits)
  else Infinite (sign_bit bits).

Lemma significand_bounds bits : 0 <= significand_in bits < 2 ^ 53.
Proof. unfold significand_in. by_comparisons; by_division. Qed.

Lemma exponent_bounds bits : finite_bits bits = true -> -1074 <= exponent_in bits <= 971.
Proof. unfold finite_bits, exponent_in, biased_exponent. intros ?%Z.ltb_lt. by_division. Qed.

Notation double_exponent := (FLT_exp (-1074) 53).

Definition bits_of_size (x : R) : Z :=
  if Req_bool x 0 then 0
  else (cexp radix2 double_exponent x + 1074) * 2 ^ 52 +
       Ztrunc (scaled_mantissa radix2 double_exponent x).

Definition bits_of_double (a : value) : Z :=
  match a with
  | NaN => 4095 * 2 ^ 51
  | Infinite s => (if s then 2 ^ 63 else 0) + 2047 * 2 ^ 52
  | Finite x s => (if s then 2 ^ 63 else 0) + bits_of_size (Rabs x)
  end.

Lemma size_has_parts x : generic_format radix2 double_exponent x -> (0 <= x < bpow radix2 1024)%R ->
  exists m e, bits_of_size x = (e + 1074) * 2 ^ 52 + m /\ x = (IZR m * bpow radix2 e)%R /\
    -1074 <= e <= 971 /\ 0 <= m < 2 ^ 53 /\ (e = -1074 \/ 2 ^ 52 <= m).
Proof.
  intros G X. unfold bits_of_size. case Req_bool_spec; intros N.
  { exists 0, (-1074). rewrite Rmult_0_l. repeat split; auto; lia. }
  set (e := cexp _ _ x). set (m := Ztrunc _). exists m, e.
  assert (E : x = (IZR m * bpow radix2 e)%R) by exact G.
  assert (mag radix2 x <= 1024) by (apply mag_le_bpow; rewrite ?Rabs_pos_eq; easy).
  assert (Exponent : e = Z.max (mag radix2 x - 53) (-1074)) by easy.
  pose proof (bpow_mag_gt radix2 x) as Upper. pose proof (bpow_mag_le radix2 x N) as Lower.
  rewrite Rabs_pos_eq in Upper, Lower by easy. pose proof (bpow_gt_0 radix2 e) as Unit.
  repeat split; try easy; try lia.
  - apply le_IZR, (Rmult_le_reg_r _ _ _ Unit). lra.
  - apply lt_IZR, (Rmult_lt_reg_r _ _ _ Unit).
    rewrite <- E, (IZR_Zpower radix2), <- bpow_plus by easy.
    apply (Rlt_le_trans _ _ _ Upper), bpow_le. lia.
  - destruct (Z.eq_dec e (-1074)); [now left | right]. apply le_IZR, (Rmult_le_reg_r _ _ _ Unit).
    rewrite <- E, (IZR_Zpower radix2), <- bpow_plus by easy.
    apply Rle_trans with (2 := Lower), bpow_le. lia.
Qed.

Theorem double_has_bits a : is_in Binary64 a ->
  0 <= bits_of_double a < 2 ^ 64 /\ double_of_bits (bits_of_double a) = a.
Proof.
  destruct a as [| [] | x s]; try easy. intros (Sign & G%generic_format_abs & Size).
  destruct (size_has_parts _ G (conj (Rabs_pos x) Size)) as (m & e & Bits & X & E & M & Normal).
  cbn [bits_of_double]. rewrite Bits. clear G Size Bits. set (bits := _ + _).
  assert (Range : 0 <= bits < 2 ^ 64) by (destruct s; lia). split; [easy |].
  assert (Size : bits mod 2 ^ 63 = (e + 1074) * 2 ^ 52 + m) by (destruct s; by_division).
  unfold double_of_bits, nan_bits, finite_bits. rewrite Size. by_comparisons; try lia.
  replace (sign_bit bits) with s by (unfold sign_bit; destruct s; by_comparisons; easy || lia).
  clearbody bits. assert (significand_in bits = m /\ exponent_in bits = e) as [-> ->].
  { unfold significand_in, exponent_in, biased_exponent. by_comparisons; by_division. }
  rewrite <- X. f_equal. destruct s; cbn in *; [rewrite Rabs_left1 | rewrite Rabs_pos_eq]; lra.
Qed.
