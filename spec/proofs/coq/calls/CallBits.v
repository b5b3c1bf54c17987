(* The words of Runner.v and Progress.v on bit patterns: the limit on inputs, the contract's NaN,
   and the theorem of a whole call. *)
From Coq Require Import Reals ZArith Bool List Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Contract Form Values Arrays Turning Runner BitPatterns Decoding.
Open Scope Z_scope.

Definition canonical_nan (F : format) : Z :=
  match F with Binary32 => 0x7fc00000 | Binary64 => 0x7ff8000000000000 end.

Definition is_nan_value (a : value) : bool := match a with NaN => true | _ => false end.

Definition encodes (F : format) (pattern : Z) (result : bits) : Prop :=
  are_bits F pattern /\ decoded F pattern = Progress.value_of result /\
  (result = Bits NaN -> pattern = canonical_nan F).

Theorem one_encoding F a b v : encodes F a (Bits v) -> encodes F b (Bits v) -> a = b.
Proof.
  intros (A & Va & Na) (B & Vb & Nb). cbn in Va, Vb.
  destruct v; [now rewrite Na, Nb | apply (decoded_injective F); congruence ..].
Qed.

(* With one_encoding, this fixes each bit of the results, for any bits of the arguments. *)
Theorem contract_on_bits F call : returns_the_contract F call ->
  forall patterns, let numbers := map (decoded (format_of F)) patterns in
  call numbers = map Bits (contract F (numbered numbers)).
Proof.
  intros Returns patterns. apply Returns, Forall_map, Forall_forall. auto using decoded_is_in.
Qed.

Definition canonical_bits (F : format) (pattern : Z) : Z :=
  if is_nan_value (decoded F pattern) then canonical_nan F else pattern.

Theorem canonical_encodes F pattern result :
  encodes F pattern result -> encodes F (canonical_bits F pattern) (canonical result).
Proof.
  intros (Range & Value & _). unfold encodes, canonical, canonical_bits. rewrite <- Value.
  destruct (decoded F pattern) eqn:E; [| easy ..]. rewrite decoded_is_value_of. now destruct F.
Qed.

Lemma nan_from_size F p : is_pattern F p ->
  (2 * last_field F * 2 ^ fraction_width F <? 2 * size_bits F p) = is_nan_value (value_of F p).
Proof.
  unfold is_pattern, value_of, size_bits. intros []. by_comparisons; try reflexivity; nia.
Qed.

(* Sizes are in the order of their bits. *)

Lemma size_of_number F p : is_pattern F p ->
  Rabs (number_of F p) = F2R (Float radix2 (significand F p) (unit_exponent F p)).
Proof.
  intros []. unfold number_of. rewrite <- F2R_Zabs, abs_cond_Zopp, Z.abs_eq; [easy |].
  unfold significand. case Z.eqb; lia.
Qed.

Lemma size_grows F p q : is_pattern F p -> is_pattern F q ->
  size_bits F p < size_bits F q -> (Rabs (number_of F p) < Rabs (number_of F q))%R.
Proof.
  intros P Q. rewrite !size_of_number by easy. destruct P, Q. unfold size_bits. intros Less.
  assert (field p <= field q) by nia.
  rewrite (F2R_change_exp _ (unit_exponent F p) _ (unit_exponent F q))
    by (unfold unit_exponent; lia).
  apply F2R_lt. change (radix_val radix2) with 2. set (gap := _ - _).
  assert (Gap : gap = Z.max (field q) 1 - Z.max (field p) 1) by (unfold gap, unit_exponent; lia).
  unfold significand. clearbody gap. set (one := 2 ^ fraction_width F) in *. clearbody one.
  destruct (Z.eq_dec gap 0) as [-> | Apart].
  - rewrite Z.mul_1_r. by_comparisons; try lia; replace (field q) with (field p) in Less; lia.
  - assert (1 < 2 ^ gap) by (apply Z.pow_gt_1; lia). clear Less.
    set (scale := 2 ^ gap) in *. by_comparisons; try lia; nia.
Qed.

Lemma sizes_in_order F p q : is_pattern F p -> is_pattern F q ->
  Rle_bool (Rabs (number_of F p)) (Rabs (number_of F q)) = (size_bits F p <=? size_bits F q).
Proof.
  intros P Q. destruct (Z.lt_total (size_bits F p) (size_bits F q)) as [L | [E | L]].
  - rewrite Rle_bool_true by now apply Rlt_le, size_grows. symmetry. apply Z.leb_le. lia.
  - rewrite E, Z.leb_refl, !size_of_number by easy. apply Rle_bool_true.
    destruct P, Q. unfold size_bits, significand, unit_exponent in *.
    assert (Same : field p = field q) by nia. rewrite Same in *.
    replace (fraction p) with (fraction q) by lia. apply Rle_refl.
  - rewrite Rle_bool_false by now apply size_grows. symmetry. now apply Z.leb_gt.
Qed.

Definition power_of_two (k : Z) : pattern := Pattern false (k + 1023) 0.

Lemma power_is_pattern k : -1022 <= k <= 1023 -> is_pattern Binary64 (power_of_two k).
Proof. unfold is_pattern. cbn. lia. Qed.

Lemma number_of_power k : -1022 <= k -> number_of Binary64 (power_of_two k) = bpow radix2 k.
Proof.
  intros L. unfold number_of, significand, unit_exponent, F2R.
  cbn [power_of_two sign_bit field fraction cond_Zopp Fnum Fexp least_exponent].
  case Z.eqb_spec; [lia | intros _]. change (IZR _) with (bpow radix2 52).
  rewrite <- bpow_plus. f_equal. lia.
Qed.

(* Beyond it, 2^-limit is not a normal double. *)
Definition is_usable (limit : option Z) : bool :=
  match limit with Some L => (0 <=? L) && (L <=? 1022) | None => true end.

Theorem within_from_size L p : 0 <= L <= 1022 -> is_pattern Binary64 p ->
  let size := size_bits Binary64 in
  is_within_limit (Some L) (value_of Binary64 p) =
  (size p =? 0) || (size (power_of_two (- L)) <=? size p) && (size p <=? size (power_of_two L)).
Proof.
  intros Limit Valid size. unfold value_of, size. case Z.eqb_spec; intros Last.
  - transitivity false; [now case Z.eqb |]. destruct Valid as [_ ?]. unfold size_bits.
    rewrite Last. cbn [power_of_two field fraction]. change (last_field Binary64) with 2047.
    change (fraction_width Binary64) with 52 in *. by_comparisons; reflexivity || lia.
  - rewrite <- zero_from_size, <- !sizes_in_order, !number_of_power, !(Rabs_pos_eq (bpow _ _));
      auto using bpow_ge_0; try apply power_is_pattern; lia.
Qed.

(* The listing's word for unsigned sums and differences. *)
Definition wrapped (bits a : Z) : Z := a mod 2 ^ bits.
