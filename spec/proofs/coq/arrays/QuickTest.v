(* The arrays' quick test. Rounding to a float changes only at numbers of 25 bits, so a double whose
   last 28 bits are far from zero rounds as everything near it does. *)
From Coq Require Import Reals ZArith Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near BitRanges DoubleRounding.
Open Scope R_scope.

(* The words of the listing. The low 32 bits of a double are those of its mantissa's size. *)
Definition low_word (mantissa : Z) := (Z.abs mantissa mod 2 ^ 32)%Z.
Definition wrapping_add (a b : Z) := ((a + b) mod 2 ^ 32)%Z.
Definition signed (word : Z) := (if word <? 2 ^ 31 then word else word - 2 ^ 32)%Z.

Definition is_clear (mantissa : Z) := (35 <= Z.abs mantissa mod 2 ^ 28 <= 2 ^ 28 - 35)%Z.

(* The ends of an enclosure are within this of the approximation that they are made from. *)
Definition is_close (factor : R) := Rabs (factor - 1) <= 32 * u.

Lemma positive_word w : (0 < signed w -> 0 < w)%Z.
Proof. unfold signed. destruct (Z.ltb_spec w (2 ^ 31)); lia. Qed.

Lemma window x mask k : (0 <= k)%Z ->
  Z.land (Z.ones 28) mask = mask -> Z.land (Z.ones k) mask = 0%Z ->
  (0 < Z.land x mask -> 2 ^ k <= x mod 2 ^ 28)%Z.
Proof.
  intros K Inside Above. rewrite <- Inside, Z.land_assoc, Z.land_ones by easy.
  pose proof (Z.mod_pos_bound x (2 ^ 28) eq_refl). generalize dependent (x mod 2 ^ 28)%Z.
  intros y Range Masked. apply Z.nlt_ge. intros Small.
  rewrite <- (Z.mod_small y (2 ^ k)), <- Z.land_ones, <- Z.land_assoc, Above, Z.land_0_r
    in Masked; lia.
Qed.

Lemma end_is_near r factor : pow2 (-1021) <= Rabs r -> is_close factor ->
  Rabs (rnd (r * factor) - r) <= 34 * u * Rabs r.
Proof.
  intros Normal Close. pose proof (product_between (Rle_refl (Rabs r)) Close) as Moved.
  pose proof (Rabs_le_inv r _ (Rle_refl _)). pose proof (bpow_le radix2 (-1022) (-1021) ltac:(lia)).
  pose proof (Rabs_pos r). unfold u in *.
  assert (Rounding : Rabs (rnd (r * factor) - r * factor) <= u * (2 * Rabs r))
    by (apply rnd_error; [| apply Rabs_le]; lra).
  apply Rabs_le_inv in Rounding. apply Rabs_le. unfold u in *. lra.
Qed.

Lemma no_short_number_is_near mantissa e m : (2 ^ 52 <= Z.abs mantissa)%Z -> is_clear mantissa ->
  has_bits 25 m -> ~ Rabs (m - IZR mantissa * pow2 e) <= 34 * pow2 e.
Proof.
  unfold is_clear. intros Large Clear Short Near. pose proof (bpow_gt_0 radix2 e) as Unit.
  assert (Size : IZR (2 ^ 52 + 35) * pow2 e <= Rabs (IZR mantissa * pow2 e)).
  { rewrite Rabs_mult, <- abs_IZR, Rabs_pos_eq by lra. apply Rmult_le_compat_r, IZR_le. lra.
    Z.div_mod_to_equations. lia. }
  destruct (short_is_multiple 25 (52 + e) m) as [n ->]; try easy.
  { rewrite bpow_plus. revert Size Near. generalize (IZR mantissa * pow2 e). simpl (pow2 52).
    simpl (2 ^ 52 + 35)%Z. intros. split_Rabs; lra. }
  replace (52 + e + 1 - 25)%Z with (28 + e)%Z in Near by lia. rewrite bpow_plus in Near.
  replace (_ - _) with (IZR (n * 2 ^ 28 - mantissa) * pow2 e) in Near
    by (rewrite minus_IZR, mult_IZR; simpl; ring).
  rewrite Rabs_mult, <- abs_IZR, Rabs_pos_eq in Near by lra.
  apply Rmult_le_reg_r, le_IZR in Near; [| easy]. Z.div_mod_to_equations. lia.
Qed.

(* For a normal double: every real between its ends has its sign, and rounds as it does. *)
Definition is_certain (low high : R) (mantissa : Z) := forall e x,
  (2 ^ 52 <= Z.abs mantissa < 2 ^ 53)%Z -> (-1073 <= e)%Z ->
  let r := IZR mantissa * pow2 e in
  rnd (r * low) <= x <= rnd (r * high) \/ rnd (r * high) <= x <= rnd (r * low) ->
  0 < x * r /\ to_float x = to_float r.

Theorem clear_is_certain low high mantissa :
  is_close low -> is_close high -> is_clear mantissa -> is_certain low high mantissa.
Proof.
  intros Low High Clear e x [Large Small] Exponent r Between. pose proof (bpow_gt_0 radix2 e).
  assert (Size : pow2 52 * pow2 e <= Rabs r <= pow2 53 * pow2 e).
  { unfold r. rewrite Rabs_mult, <- abs_IZR, Rabs_pos_eq by lra.
    split; apply Rmult_le_compat_r, IZR_le; lra || (simpl in *; lia). }
  assert (Normal : pow2 (-1021) <= Rabs r).
  { apply Rle_trans with (2 := proj1 Size). rewrite <- bpow_plus. apply bpow_le. lia. }
  apply (end_is_near r _ Normal), Rabs_le_inv in Low, High. clear Normal.
  simpl (pow2 52) in Size. simpl (pow2 53) in Size. unfold u in *. split.
  { assert (0 < x /\ 0 < r \/ x < 0 /\ r < 0) as [[] | []] by (split_Rabs; lra); nra. }
  destruct (Rtotal_order (to_float x) (to_float r)) as [Less | [| Less]]; [| easy |];
    destruct (midpoint_between _ _ Less) as (m & Short & Order);
    destruct (no_short_number_is_near mantissa e m); try easy; fold r; apply Rabs_le; lra.
Qed.
