(* What each loop of DigitCode.v does to the size of a number, by induction. *)
From Coq Require Import Reals ZArith Lia Lra Psatz Bool Recdef.
From Flocq Require Import Core.
From Truevec Require Import Arrays DoubleBits DigitCode.
Open Scope Z_scope.

Definition size_of (a : view) : R := worth (stored a) (lowest a) (count a) 0.

Record well_formed (a : view) : Prop := {
  known_kind : 0 <= kind a <= 2;
  count_natural : 0 <= count a;
  has_digits : are_digits (stored a) 0 (count a);
  is_trimmed : 0 < count a ->
    kind a = finite_kind /\ stored a 0 <> 0 /\ stored a (count a - 1) <> 0 }.

(* A finite number of this sign and size, in at most this many digits. *)
Definition holds_finite (a : view) (sign : bool) (size : R) (room : Z) : Prop :=
  well_formed a /\ kind a = finite_kind /\ negative a = sign /\ size_of a = size /\ count a <= room.

Lemma size_below a : well_formed a -> (0 <= size_of a < weight (end_of a))%R.
Proof. intros []. now apply worth_below. Qed.

Lemma size_above a : well_formed a -> 0 < count a -> (weight (end_of a - 1) <= size_of a)%R.
Proof.
  intros [_ _ D T] C. destruct (T C) as (_ & _ & Top). unfold size_of, end_of.
  replace (count a) with (count a - 1 + 1) at 2 by lia. rewrite worth_last, Z.add_sub_assoc by lia.
  destruct (worth_below (stored a) (lowest a) (count a - 1) 0).
  { eapply digits_within; eauto; lia. }
  assert (1 <= IZR (stored a (count a - 1)%Z))%R
    by (apply IZR_le; specialize (D (count a - 1)); lia).
  pose proof (weight_positive (lowest a + count a - 1)). nra.
Qed.

Lemma size_zero a : count a = 0 -> size_of a = 0%R.
Proof. intros. apply worth_none. lia. Qed.

Lemma size_positive a : well_formed a -> 0 < count a -> (0 < size_of a)%R.
Proof. intros W C. apply Rlt_le_trans with (2 := size_above a W C), weight_positive. Qed.

Lemma digit_at_digits a i n : well_formed a -> are_digits (digit_at a) i n.
Proof. intros [_ _ D _] k _. unfold digit_at, end_of. by_elements; try apply D; lia. Qed.

Lemma size_by_position a i n : well_formed a -> i <= lowest a -> end_of a <= n ->
  worth (digit_at a) 0 n i = size_of a.
Proof.
  intros [_ C _ _] ? ?. unfold size_of.
  rewrite (worth_within (lowest a) (end_of a)), (worth_moved (lowest a) _ (stored a));
    unfold are_zero, digit_at, end_of in *; intros; [f_equal | by_elements ..]; lia.
Qed.

Lemma drop_top_zeros_spec d first past (r := drop_top_zeros d first past) : first <= past ->
  first <= r <= past /\ are_zero d r past /\ (first < r -> d (r - 1) <> 0).
Proof.
  subst r. unfold are_zero. functional induction drop_top_zeros d first past; unfold get in *;
    [| repeat split; lia].
  intros. destruct IHz as (? & Zero & ?); repeat split; try easy; try lia.
  intros k ?. destruct (Z.eq_dec k (past - 1)) as [-> |]; [| apply Zero]; lia.
Qed.

Lemma drop_low_zeros_spec d past first (r := drop_low_zeros d past first) : first <= past ->
  first <= r <= past /\ are_zero d first r /\ (r < past -> d r <> 0).
Proof.
  subst r. unfold are_zero. functional induction drop_low_zeros d past first; unfold get in *;
    [| repeat split; lia].
  intros. destruct IHz as (? & Zero & ?); repeat split; try easy; try lia.
  intros k ?. destruct (Z.eq_dec k first) as [-> |]; [| apply Zero]; lia.
Qed.

Lemma move_down_spec first past i d k : 0 <= first ->
  move_down first past i d k =
  if (i <=? k + first) && (k + first <? past) then d (k + first) else d k.
Proof.
  intros. functional induction move_down first past i d; rewrite ?IHa by easy; by_elements;
    try easy; try lia; f_equal; lia.
Qed.

(* Any copy of the digits between the zeros at the two ends. *)
Lemma trimmed_holds sign low size d first past e : 0 <= first <= past -> past <= size ->
  are_digits d first past -> (first < past -> d first <> 0 /\ d (past - 1) <> 0) ->
  (forall k, 0 <= k < past - first -> e k = d (k + first)) ->
  holds_finite (View finite_kind sign (low + first) (past - first) e) sign
    (worth d low past first) size.
Proof.
  intros ? ? D Ends Same. split; [split | repeat split]; cbn; try lia.
  - intros k ?. rewrite Same by easy. apply D. lia.
  - intros. rewrite !Same by lia. replace (past - first - 1 + first) with (past - 1) by lia.
    cbn. lia.
  - rewrite (worth_moved first d e), Z.sub_diag; [easy |].
    intros. rewrite Same by lia. f_equal. lia.
Qed.

Lemma trim_holds sign low size d : 0 <= size -> are_digits d 0 size ->
  holds_finite (trim sign low size d) sign (worth d low size 0) size.
Proof.
  intros S D. unfold trim. destruct (drop_top_zeros_spec d 0 size S) as (P & ? & ?).
  set (past := drop_top_zeros _ _ _) in *.
  destruct (drop_low_zeros_spec d past 0) as (F & ? & ?); [easy |].
  set (first := drop_low_zeros _ _ _) in *. rewrite (worth_within first past) by easy.
  apply trimmed_holds; try lia; [now apply (digits_within d 0 size) |].
  intros. rewrite move_down_spec by easy. by_comparisons; lia.
Qed.

Definition real_order (x y : R) : Z := match Rcompare x y with Lt => -1 | Eq => 0 | Gt => 1 end.

Lemma real_order_lt x y : (x < y)%R -> real_order x y = -1 /\ real_order y x = 1.
Proof. intros. unfold real_order. now rewrite Rcompare_Lt, Rcompare_Gt. Qed.

Lemma compare_digits_spec a b position (low := Z.min (lowest a) (lowest b)) :
  well_formed a -> well_formed b ->
  compare_digits a b position =
  real_order (worth (digit_at a) 0 (position + 1) low) (worth (digit_at b) 0 (position + 1) low).
Proof.
  intros A B. functional induction compare_digits a b position; fold low in e.
  - rewrite IHz, Z.sub_add, !worth_last by lia. apply Z.eqb_eq in e0 as ->.
    unfold real_order. now rewrite Rcompare_plus_r.
  - rewrite !worth_last by lia. pose proof (weight_positive (0 + position)).
    pose proof (worth_below _ 0 _ _ (digit_at_digits a low position A)).
    pose proof (worth_below _ 0 _ _ (digit_at_digits b low position B)).
    unfold order. rewrite e0. symmetry. by_comparisons; apply real_order_lt;
      [assert (L : digit_at a position + 1 <= digit_at b position) by lia |
       assert (L : digit_at b position + 1 <= digit_at a position) by lia];
      apply IZR_le in L; rewrite plus_IZR in L; nra.
  - rewrite !worth_none by lia. unfold real_order. now rewrite Rcompare_Eq.
Qed.

Lemma compare_magnitudes_spec a b : well_formed a -> well_formed b -> 0 < count a -> 0 < count b ->
  compare_magnitudes a b = real_order (size_of a) (size_of b).
Proof.
  intros A B Ca Cb. unfold compare_magnitudes, is_finite_view.
  destruct (is_trimmed a A Ca) as [-> _], (is_trimmed b B Cb) as [-> _]. cbn [Z.eqb andb negb].
  pose proof (size_below a A). pose proof (size_above a A Ca).
  pose proof (size_below b B). pose proof (size_above b B Cb).
  unfold order. by_comparisons;
    [now rewrite compare_digits_spec, !size_by_position by (easy || lia) | |];
    symmetry; apply real_order_lt.
  - pose proof (weight_le (end_of a) (end_of b - 1) ltac:(lia)). lra.
  - pose proof (weight_le (end_of b) (end_of a - 1) ltac:(lia)). lra.
Qed.

Definition relative_sign (a b : view) : R := if eqb (negative a) (negative b) then 1 else -1.

Lemma add_digits_spec a b low size i carry out (r := add_digits a b low size i carry out) :
  0 <= i <= size -> are_digits out 0 i ->
  are_digits r 0 size /\ exists last,
    (worth r low size 0 + IZR last * weight (low + size) =
     worth out low i 0 + IZR carry * weight (low + i) +
     worth (digit_at a) 0 (low + size) (low + i) +
     relative_sign a b * worth (digit_at b) 0 (low + size) (low + i))%R.
Proof.
  subst r. functional induction add_digits a b low size i carry out; intros I D.
  - destruct IHa0 as (? & last & E); [lia | now apply digits_push |]. split; [easy |]. exists last.
    rewrite E, worth_push, Z.add_assoc, !(worth_first _ 0 _ (low + i)), Z.add_0_l by lia.
    generalize (digit_and_carry (carry + column a b (low + i)) (low + i)).
    unfold relative_sign, column. case eqb; rewrite plus_IZR, ?plus_IZR, ?minus_IZR; lra.
  - replace i with size in * by lia. split; [easy |]. exists carry.
    rewrite !(worth_none _ 0) by lia. ring.
Qed.

Lemma add_ordered_holds a b size out : well_formed a -> well_formed b ->
  (size_of b <= size_of a)%R ->
  size = Z.max (end_of a) (end_of b) - Z.min (lowest a) (lowest b) + 1 ->
  holds_finite (add_ordered a b size out) (negative a)
    (size_of a + relative_sign a b * size_of b) size.
Proof.
  intros A B Order Size. unfold add_ordered. set (low := Z.min _ _) in *.
  assert (0 <= size) by (destruct A; unfold end_of in *; lia).
  destruct (add_digits_spec a b low size 0 0 out) as (D & last & E); [lia | intro; lia |].
  rewrite !size_by_position, (worth_none out), Rmult_0_l, !Rplus_0_l in E by (easy || lia).
  replace last with 0 in E; [rewrite <- E, Rmult_0_l, Rplus_0_r; now apply trim_holds |].
  symmetry. apply (last_carry _ _ _ _ (worth_below _ low _ _ D) E).
  pose proof (size_below a A). pose proof (size_below b B).
  pose proof (weight_le (end_of a + 1) (low + size) ltac:(lia)) as Room.
  rewrite weight_next in Room. unfold relative_sign. case eqb; lra.
Qed.

Lemma multiply_row_spec a b i j carry out (r := multiply_row a b i j carry out)
    (low := lowest a + lowest b) :
  well_formed a -> well_formed b -> 0 <= i < count a -> 0 <= j <= count b -> 0 <= carry < base ->
  are_digits out 0 (i + count b) ->
  are_digits r 0 (i + count b + 1) /\
  worth r low (i + count b + 1) 0 =
  (worth out low (i + count b) 0 + IZR carry * weight (low + (i + j)) +
   IZR (stored a i) * weight (lowest a + i) * worth (stored b) (lowest b) (count b) j)%R.
Proof.
  subst r. intros A B I. functional induction multiply_row a b i j carry out; intros J C D.
  - destruct IHa0 as [? ->]; try easy; [lia | | now apply digits_set | split; [easy |]].
    + pose proof (has_digits a A i I). pose proof (has_digits b B j ltac:(lia)).
      pose proof (D (i + j) ltac:(lia)). unfold partial_product, get.
      assert (0 <= stored a i * stored b j <= (base - 1) * (base - 1))
        by (split; [apply Z.mul_nonneg_nonneg | apply Z.mul_le_mono_nonneg]; lia). by_division.
    + rewrite worth_set, (worth_first _ _ _ j) by lia.
      generalize (digit_and_carry (partial_product a b i j carry out) (low + (i + j))).
      replace (low + (i + (j + 1))) with (low + (i + j) + 1) by lia.
      unfold partial_product at 1, get. rewrite !plus_IZR, mult_IZR.
      unfold low. rewrite !weight_plus. lra.
  - replace j with (count b) by lia. split; [now apply digits_push |].
    rewrite worth_push, Z.mod_small, (worth_none (stored b)) by lia. ring.
Qed.

Lemma multiply_rows_spec a b i out (r := multiply_rows a b i out) (low := lowest a + lowest b) :
  well_formed a -> well_formed b -> 0 <= i <= count a -> are_digits out 0 (i + count b) ->
  are_digits r 0 (count a + count b) /\
  worth r low (count a + count b) 0 =
  (worth out low (i + count b) 0 + worth (stored a) (lowest a) (count a) i * size_of b)%R.
Proof.
  subst r. intros A B. pose proof (count_natural b B).
  functional induction multiply_rows a b i out; intros I D.
  - destruct (multiply_row_spec a b i 0 0 out) as [D' E]; try easy; try lia.
    replace (i + count b + 1) with (i + 1 + count b) in * by lia.
    destruct IHa0 as [? ->]; try easy; [lia |]. split; [easy |].
    unfold low, size_of. rewrite E, (worth_first (stored a) _ _ i) by lia. ring.
  - replace i with (count a) in * by lia. split; [easy |].
    rewrite (worth_none (stored a)) by lia. ring.
Qed.

Lemma product_holds a b sign out : well_formed a -> well_formed b ->
  holds_finite (trim sign (lowest a + lowest b) (room_for_product a b)
                  (multiply_rows a b 0 (filled out (count b) 0)))
    sign (size_of a * size_of b) (room_for_product a b).
Proof.
  intros A B. pose proof (count_natural a A). pose proof (count_natural b B).
  destruct (multiply_rows_spec a b 0 (filled out (count b) 0)) as [D E]; try easy.
  { intros k ?. by_elements; lia. }
  rewrite (worth_zero (filled _ _ _)), Rplus_0_l in E by (intros k ?; by_elements; lia).
  unfold size_of at 1, room_for_product. rewrite <- E. apply trim_holds; [lia | easy].
Qed.

Lemma assign_holds bits out : nan_bits bits = false -> finite_bits bits = true ->
  holds_finite (assign bits out) (sign_bit bits)
    (IZR (significand_in bits) * bpow radix2 (exponent_in bits)) 3.
Proof.
  unfold assign. intros -> ->. cbn [negb]. rewrite shifted_parts.
  set (upper := Z.shiftr _ _). set (low := exponent_in bits / 32). set (d := set _ 2 _).
  replace (_ + _)%R with (worth d low (0 + 1 + 1 + 1) 0).
  - apply trim_holds; [easy |].
    apply (digits_push _ _ 0 2), (digits_push _ _ 0 1), (digits_push _ _ 0 0). intro. lia.
  - pose proof (significand_bounds bits).
    assert (0 <= upper) by now apply Z.shiftr_nonneg.
    assert (- 2 ^ 52 <= upper <= 2 ^ 52) by (apply upper_part_bounds; by_division).
    unfold d. rewrite (worth_push _ _ _ 2), (worth_push _ _ _ 1), (worth_push _ _ _ 0) by easy.
    rewrite worth_none, (digit_and_carry upper), (Z.mod_small (upper / base)) by by_division.
    rewrite Z.add_0_r, <- Z.add_assoc. change (1 + 1) with 2. ring.
Qed.
