(* The numbers of a format without a sign, counted by their bits, and the midpoints between them. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core Bracket Round.
From Truevec Require Import Contract Values Ending.
Open Scope R_scope.

Definition last_bits (F : format) : Z :=
  match F with Binary32 => 0x7f7fffff | Binary64 => 0x7fefffffffffffff end.
Definition hidden_bit (F : format) : Z :=
  match F with Binary32 => 0x800000 | Binary64 => 0x10000000000000 end.

Section Format.
Variable F : format.
Notation least := (least_exponent F).
Notation exponents := (FLT_exp least (precision F)).

(* The subnormals and the least normal numbers both have scale 0. *)
Definition scale_of (bits : Z) : Z := Z.max (bits / hidden_bit F) 1 - 1.
Definition mantissa_of (bits : Z) : Z := bits - scale_of bits * hidden_bit F.
Definition gap_above (bits : Z) : R := bpow radix2 (least + scale_of bits).
Definition size_at (bits : Z) : R := IZR (mantissa_of bits) * gap_above bits.
Definition midpoint_above (bits : Z) : R := size_at bits + gap_above bits / 2.

(* The two bit casts, where the search may use them. *)
Definition of_bits (bits : Z) : option value :=
  if (bits <? 0)%Z then None
  else if (bits <=? last_bits F)%Z then Some (Finite (size_at bits) false)
  else if (bits =? last_bits F + 1)%Z then Some (Infinite false) else None.

Definition bits_of (a : value) : option Z :=
  match a with
  | Finite x false =>
      Some (if Req_bool x 0 then 0 else (cexp radix2 exponents x - least) * hidden_bit F +
                                        Zfloor (scaled_mantissa radix2 exponents x))%Z
  | _ => None
  end.

Ltac by_format :=
  unfold mantissa_of, scale_of;
  destruct F; cbn [hidden_bit last_bits least_exponent top_exponent precision];
  Z.div_mod_to_equations; lia.

Lemma bits_parts bits : (0 <= bits -> 0 <= scale_of bits /\
  0 <= mantissa_of bits < 2 * hidden_bit F /\
  (scale_of bits = 0 \/ hidden_bit F <= mantissa_of bits) /\
  (bits <= last_bits F -> precision F + (least + scale_of bits) <= top_exponent F))%Z.
Proof. by_format. Qed.

Lemma hidden_power : IZR (hidden_bit F) = bpow radix2 (precision F - 1).
Proof. now destruct F. Qed.

Lemma full_power : IZR (2 * hidden_bit F) = bpow radix2 (precision F).
Proof. now destruct F. Qed.

Lemma gap_positive bits : 0 < gap_above bits.
Proof. apply bpow_gt_0. Qed.

Lemma size_next bits : (0 <= bits)%Z -> size_at (bits + 1) = size_at bits + gap_above bits.
Proof.
  intros Bits. unfold size_at, gap_above.
  assert (scale_of (bits + 1) = scale_of bits /\ mantissa_of (bits + 1) = mantissa_of bits + 1 \/
          scale_of (bits + 1) = scale_of bits + 1 /\
          mantissa_of bits = 2 * mantissa_of (bits + 1) - 1)%Z as [[-> ->] | [-> ->]] by by_format.
  - rewrite plus_IZR. ring.
  - rewrite Z.add_assoc, bpow_plus_1, minus_IZR, mult_IZR. cbn [radix_val radix2]. ring.
Qed.

Lemma size_first : size_at 0 = 0.
Proof. unfold size_at. replace (mantissa_of 0) with 0%Z by now destruct F. ring. Qed.

Lemma size_past_last : size_at (last_bits F + 1) = bpow radix2 (top_exponent F).
Proof.
  unfold size_at, gap_above. replace (mantissa_of _) with (hidden_bit F) by by_format.
  rewrite hidden_power, <- bpow_plus. f_equal. by_format.
Qed.

Lemma last_gap : gap_above (last_bits F - 1) = gap_above (last_bits F).
Proof. unfold gap_above. f_equal. by_format. Qed.

Lemma size_nonnegative bits : (0 <= bits)%Z -> 0 <= size_at bits.
Proof. intros B%bits_parts. apply Rmult_le_pos; [now apply IZR_le | apply bpow_ge_0]. Qed.

Lemma size_format bits : (0 <= bits)%Z -> generic_format radix2 exponents (size_at bits).
Proof.
  intros B%bits_parts. apply generic_format_FLT.
  exists (Float radix2 (mantissa_of bits) (least + scale_of bits)); [easy | | cbn; lia].
  replace (radix2 ^ precision F)%Z with (2 * hidden_bit F)%Z by now destruct F. cbn [Fnum]. lia.
Qed.

Lemma size_within_binade bits : (0 <= bits)%Z ->
  size_at bits + gap_above bits <= bpow radix2 (precision F + (least + scale_of bits)).
Proof.
  intros B%bits_parts. rewrite bpow_plus, <- full_power. fold (gap_above bits). unfold size_at.
  assert (IZR (mantissa_of bits) + 1 <= IZR (2 * hidden_bit F))
    by (rewrite <- plus_IZR; apply IZR_le; lia).
  pose proof (gap_positive bits). nra.
Qed.

Lemma size_below_top bits : (0 <= bits <= last_bits F)%Z ->
  size_at bits + gap_above bits <= bpow radix2 (top_exponent F).
Proof.
  intros [L U]. apply (Rle_trans _ _ _ (size_within_binade _ L)), bpow_le. now apply bits_parts.
Qed.

Lemma size_is_in bits : (0 <= bits <= last_bits F)%Z -> is_in F (Finite (size_at bits) false).
Proof.
  intros B. pose proof (size_nonnegative _ (proj1 B)).
  repeat split; [easy | now apply size_format |].
  pose proof (size_below_top _ B). pose proof (gap_positive bits). rewrite Rabs_pos_eq; lra.
Qed.

Lemma gap_is_in bits : (0 <= bits <= last_bits F)%Z -> is_in F (Finite (gap_above bits) false).
Proof.
  intros B. pose proof (bits_parts _ (proj1 B)). pose proof (format_has_digits F : (0 < _)%Z).
  repeat split; [apply bpow_ge_0 | apply generic_format_FLT_bpow; [easy | lia] |].
  rewrite Rabs_pos_eq by apply bpow_ge_0. apply bpow_lt. lia.
Qed.

Lemma of_finite_bits bits : (0 <= bits <= last_bits F)%Z ->
  of_bits bits = Some (Finite (size_at bits) false).
Proof. intros. unfold of_bits. case Z.ltb_spec; [lia |]. now case Z.leb_spec; [| lia]. Qed.

Lemma bits_of_right x : 0 <= x -> Rabs x < bpow radix2 (top_exponent F) ->
  ends_with (bits_of (Finite x false)) (fun bits => (0 <= bits <= last_bits F)%Z).
Proof.
  intros Sign Below. cbn [bits_of ends_with].
  case Req_bool_spec; [now destruct F | intros N].
  apply (mag_le_bpow _ _ _ N) in Below.
  assert (Mantissa : (0 <= Zfloor (scaled_mantissa radix2 exponents x) < 2 * hidden_bit F)%Z).
  { split; [apply Zfloor_lub, Rmult_le_pos; auto using bpow_ge_0 |].
    apply lt_IZR, (Rle_lt_trans _ _ _ (Zfloor_lb _)), (Rle_lt_trans _ _ _ (Rle_abs _)).
    apply (Rlt_le_trans _ _ _ (scaled_mantissa_lt_bpow _ _ _)). rewrite full_power.
    apply bpow_le. unfold cexp, FLT_exp. lia. }
  revert Mantissa Below. generalize (Zfloor (scaled_mantissa radix2 exponents x)).
  unfold cexp, FLT_exp. clear. intro. by_format.
Qed.

(* A tie goes to the even bits. *)
Definition rounds_above (x : R) (bits : Z) : bool :=
  match Rcompare x (midpoint_above bits) with Gt => true | Eq => Z.odd bits | Lt => false end.

Lemma nearest_inside bits x : (0 <= bits)%Z -> size_at bits < x < size_at (bits + 1) ->
  nearest_in F x = size_at (if rounds_above x bits then bits + 1 else bits).
Proof.
  intros B Inside. pose proof (size_next _ B) as Next. pose proof (size_nonnegative _ B).
  pose proof (size_within_binade _ B). pose proof (bits_parts _ B) as (Scale & _ & Normal & _).
  assert (Exponent : cexp radix2 exponents x = (least + scale_of bits)%Z).
  { assert (mag radix2 x <= precision F + (least + scale_of bits))%Z
      by (apply mag_le_bpow; rewrite ?Rabs_pos_eq; lra).
    unfold cexp, FLT_exp. destruct Normal as [| Normal%IZR_le]; [lia |].
    enough (precision F + (least + scale_of bits) <= mag radix2 x)%Z by lia.
    apply mag_ge_bpow. rewrite Z.add_sub_swap, bpow_plus, <- hidden_power, Rabs_pos_eq by lra.
    pose proof (gap_positive bits). fold (gap_above bits). unfold size_at in Inside. nra. }
  assert (Above : F2R (Float radix2 (mantissa_of bits + 1) (least + scale_of bits)) =
                  size_at (bits + 1)).
  { rewrite Next. unfold F2R, size_at, gap_above. cbn [Fnum Fexp]. rewrite plus_IZR. ring. }
  unfold nearest_in. rewrite (inbetween_float_NE _ _ _ (mantissa_of bits)
                                (loc_Inexact (Rcompare x (midpoint_above bits)))); rewrite Exponent.
  - replace (negb (Z.even (mantissa_of bits))) with (Z.odd bits).
    + unfold rounds_above. now case Rcompare; [case Z.odd | |].
    + unfold mantissa_of. rewrite Z.negb_even, Z.odd_sub, Z.odd_mul.
      replace (Z.odd (hidden_bit F)) with false by now destruct F.
      now rewrite andb_false_r, xorb_false_r.
  - unfold inbetween_float. rewrite Above. change (F2R _) with (size_at bits).
    constructor; [easy |]. f_equal. unfold midpoint_above. lra.
Qed.

Lemma rounds_above_right bits x : (0 <= bits)%Z ->
  if rounds_above x bits then size_at (bits + 1) <= nearest_in F x
  else nearest_in F x <= size_at bits.
Proof.
  intros B. pose proof (size_next _ B). pose proof (gap_positive bits).
  destruct (Rle_or_lt x (size_at bits)); [| destruct (Rle_or_lt (size_at (bits + 1)) x)].
  - unfold rounds_above, midpoint_above. rewrite Rcompare_Lt by lra.
    apply round_le_generic; auto using size_format with typeclass_instances.
  - unfold rounds_above, midpoint_above. rewrite Rcompare_Gt by lra.
    apply round_ge_generic; auto with typeclass_instances. apply size_format. lia.
  - rewrite (nearest_inside bits) by easy. case rounds_above; apply Rle_refl.
Qed.

(* As in the search, everything is beyond the bits before zero, and nothing beyond infinity. *)
Definition lies_beyond (x : R) (bits : Z) : bool :=
  if (bits <? 0)%Z then true else if (last_bits F <? bits)%Z then false else rounds_above x bits.

Theorem between_midpoints x bits : 0 <= x ->
  lies_beyond x (bits - 1) = true -> lies_beyond x bits = false ->
  of_bits bits = Some (round_to F (Finite x false)).
Proof.
  intros X%(nearest_le F) Low High. rewrite nearest_0 in X. unfold lies_beyond in *.
  destruct (Z.ltb_spec bits 0) as [| B]; [easy |].
  assert (size_at bits <= nearest_in F x /\ (bits <= last_bits F + 1)%Z) as [Lower Last].
  { revert Low. case Z.ltb_spec; [| case Z.ltb_spec; [easy |]].
    - intros. replace bits with 0%Z by lia. rewrite size_first. now destruct F.
    - intros ? Before Low. apply (rounds_above_right _ x) in Before.
      rewrite Low, Z.sub_add in Before. split; [easy | lia]. }
  cbn [round_to]. rewrite Rabs_pos_eq by easy. revert High. case Z.ltb_spec; intros Finite High.
  - replace bits with (last_bits F + 1)%Z in * by lia. rewrite size_past_last in Lower.
    rewrite Rlt_bool_false by easy. unfold of_bits. now destruct F.
  - pose proof (rounds_above_right _ x B) as Upper. rewrite High in Upper.
    pose proof (size_below_top bits (conj B Finite)). pose proof (gap_positive bits).
    rewrite Rlt_bool_true, of_finite_bits by (easy || lra). do 2 f_equal. lra.
Qed.

End Format.
