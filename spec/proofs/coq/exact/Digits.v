(* The arithmetic of src/exact/digits.cpp is the contract's, on numbers of any length. *)
From Coq Require Import Reals ZArith Lia Lra Psatz Bool.
From Flocq Require Import Core.
From Truevec Require Import Contract Values Arrays DoubleBits DigitCode DigitLoops.
Open Scope Z_scope.

Definition digits := view.
Definition digits_value (a : digits) : R := cond_Ropp (negative a) (size_of a).

Definition value_of_view (a : view) : value :=
  if is_finite_view a then Finite (digits_value a) (negative a)
  else if is_nan_view a then NaN else Infinite (negative a).

(* It is trimmed, has this value, and takes at most this many digits. *)
Definition represents (a : view) (x : value) (room : Z) : Prop :=
  well_formed a /\ value_of_view a = x /\ count a <= room.

Lemma finite_represents a sign size room x : holds_finite a sign size room ->
  x = Finite (cond_Ropp sign size) sign -> represents a x room.
Proof.
  intros (W & K & <- & <- & R) ->. unfold represents, value_of_view, is_finite_view. now rewrite K.
Qed.

Lemma bare_represents k sign out x room : 0 <= room ->
  k = finite_kind /\ x = Finite 0 sign \/ k = infinite_kind /\ x = Infinite sign \/
  k = nan_kind /\ x = NaN -> represents (without_digits k sign out) x room.
Proof.
  intros R H. split; [split; unfold are_digits; cbn; lia | split; [| easy]].
  destruct H as [[-> ->] | [[-> ->] | [-> ->]]]; try easy.
  unfold value_of_view, digits_value. rewrite size_zero by easy. destruct sign; cbn; f_equal; lra.
Qed.

Lemma copy_represents a out x room : well_formed a -> value_of_view a = x -> count a <= room ->
  represents (copy a out) x room.
Proof.
  intros [K C D T] <- R.
  assert (Same : forall k, 0 <= k < count a -> copied (stored a) (count a) out k = stored a k)
    by (intros; by_elements; lia).
  split; [split | split]; try easy; cbn.
  - intros k ?. rewrite Same; auto.
  - intros. rewrite !Same by lia. auto.
  - unfold value_of_view, digits_value, size_of. cbn. now rewrite (worth_same _ _ _ _ _ Same).
Qed.

(* The four cases that the code tells apart. *)
Variant shape (a : view) : value -> bool -> bool -> bool -> Prop :=
| NanShape : count a = 0 -> shape a NaN true false false
| InfiniteShape : count a = 0 -> kind a = infinite_kind ->
    shape a (Infinite (negative a)) false false false
| ZeroShape : count a = 0 -> size_of a = 0%R -> shape a (Finite 0 (negative a)) false true true
| OtherShape : 0 < count a -> kind a = finite_kind -> (0 < size_of a)%R ->
    shape a (Finite (cond_Ropp (negative a) (size_of a)) (negative a)) false true false.

Lemma shape_of a : well_formed a ->
  shape a (value_of_view a) (is_nan_view a) (is_finite_view a) (is_zero_view a).
Proof.
  intros W. pose proof (size_positive a W). destruct W as [K C _ T].
  unfold value_of_view, is_zero_view, is_nan_view, is_finite_view, digits_value.
  by_comparisons; try lia; try (constructor; lia || apply H; lia).
  replace (cond_Ropp _ _) with 0%R by (rewrite size_zero by easy; case negative; cbn; lra).
  constructor; auto using size_zero.
Qed.

Theorem assign_exact bits out : represents (assign bits out) (double_of_bits bits) 3.
Proof.
  pose proof (assign_holds bits out) as H. revert H. unfold assign, double_of_bits.
  case nan_bits; [| case finite_bits]; intros H; try (apply bare_represents; [easy | tauto]).
  now apply (finite_represents _ _ _ _ _ (H eq_refl eq_refl)).
Qed.

Theorem negated_exact a : well_formed a ->
  represents (negated a) (v_neg (value_of_view a)) (count a).
Proof.
  intros []. split; [now split | split; [| easy]].
  unfold value_of_view, is_finite_view, is_nan_view, digits_value, size_of. cbn.
  by_comparisons; try easy. case negative; cbn; f_equal; lra.
Qed.

Lemma room_for_sum_bounds a b : well_formed a -> well_formed b ->
  0 <= count a <= room_for_sum a b /\ 0 <= count b <= room_for_sum a b.
Proof. intros [] []. unfold room_for_sum, room_for_product, end_of. by_comparisons; lia. Qed.

Lemma sum_of_others a b out : well_formed a -> well_formed b -> 0 < count a -> 0 < count b ->
  (size_of b < size_of a \/ size_of b = size_of a /\ negative a = negative b)%R ->
  forall room x, room = room_for_sum a b \/ room = room_for_sum b a ->
  x = (digits_value a + digits_value b)%R -> forall if_zero,
  represents (add_ordered a b room out) (signed x if_zero) room.
Proof.
  intros A B Ca Cb Order room x Room -> if_zero. pose proof (size_positive b B Cb).
  eapply finite_represents; [apply add_ordered_holds; try easy; [lra |] |].
  - revert Room. unfold room_for_sum. by_comparisons; lia.
  - unfold signed, digits_value, relative_sign.
    destruct (negative a), (negative b), Order as [| []]; try easy; cbn;
      case Rcompare_spec; intros; f_equal; lra.
Qed.

Ltac by_signs a b :=
  unfold signed; destruct (negative a), (negative b); cbn; repeat case Rcompare_spec; intros;
  easy || lra || (f_equal; lra).

Theorem add_exact a b out : well_formed a -> well_formed b ->
  represents (add a b out) (v_add (value_of_view a) (value_of_view b)) (room_for_sum a b).
Proof.
  intros A B. pose proof (room_for_sum_bounds a b A B) as Room.
  pose proof (copy_represents a out) as CopyA. pose proof (copy_represents b out) as CopyB.
  pose proof (compare_magnitudes_spec a b A B) as Order. unfold add.
  assert (Kinds : is_finite_view a && is_finite_view b = false ->
                  compare_magnitudes a b = order (kind a) (kind b))
    by (unfold compare_magnitudes; now intros ->).
  destruct (shape_of a A) as [| ? Ka | | Ca Ka], (shape_of b B) as [| ? Kb | | Cb Kb];
    cbn [orb andb v_add]; try (apply bare_represents; [lia | tauto]);
    try (rewrite Kinds, Ka, Kb by easy; cbn [order Z.ltb Z.eqb Z.compare Pos.compare
                                             Pos.compare_cont Pos.eqb andb]);
    try (apply CopyA + apply CopyB; [easy | easy || by_signs a b | lia]).
  - destruct (negative a), (negative b); cbn [xorb eqb];
      solve [apply CopyA; easy | apply bare_represents; [lia | tauto]].
  - apply bare_represents; [lia | left]. split; [easy | by_signs a b].
  - rewrite Order by easy. unfold real_order. case Rcompare_spec; intros Sizes;
      cbn [Z.eqb Z.ltb Z.compare andb].
    + apply sum_of_others; auto. apply Rplus_comm.
    + destruct xorb eqn:Signs; [| apply sum_of_others; auto using xorb_eq].
      apply bare_represents; [lia | left]. split; [easy | by_signs a b].
    + apply sum_of_others; auto.
Qed.

Theorem multiply_exact a b out : well_formed a -> well_formed b ->
  represents (multiply a b out) (v_mul (value_of_view a) (value_of_view b)) (room_for_product a b).
Proof.
  intros A B. assert (0 <= room_for_product a b) by (destruct A, B; unfold room_for_product; lia).
  assert (Other : forall s x, (0 < x)%R -> Req_bool (cond_Ropp s x) 0 = false)
    by (intros [] ? ?; apply Req_bool_false; cbn; lra).
  unfold multiply. destruct (shape_of a A) as [| | ? Sa |], (shape_of b B) as [| | ? Sb |];
    cbn [orb andb v_mul]; rewrite ?Other, ?Req_bool_true by easy;
    try (apply bare_represents; [easy | tauto]);
    apply (finite_represents _ _ _ _ _ (product_holds a b _ out A B));
    rewrite ?Sa, ?Sb; by_signs a b.
Qed.

Definition order_of_values (x y : value) : Z :=
  if v_less x y then -1 else if v_equal x y then 0 else if v_less y x then 1 else unordered.

Lemma order_of_finite x s y t : order_of_values (Finite x s) (Finite y t) = real_order x y.
Proof.
  unfold order_of_values, real_order. cbn. unfold Rlt_bool, Req_bool. rewrite (Rcompare_sym y).
  now case Rcompare.
Qed.

Theorem compare_exact a b : well_formed a -> well_formed b ->
  compare a b = order_of_values (value_of_view a) (value_of_view b).
Proof.
  intros A B. pose proof (compare_magnitudes_spec a b A B) as Ab.
  pose proof (compare_magnitudes_spec b a B A) as Ba. unfold compare, signum.
  destruct (shape_of a A) as [| ? Ka | | Ca Ka], (shape_of b B) as [| ? Kb | | Cb Kb]; try easy;
    rewrite ?order_of_finite, ?Ab, ?Ba by easy;
    unfold real_order, compare_magnitudes, is_finite_view; rewrite ?Ka, ?Kb; clear Ab Ba;
      by_signs a b.
Qed.

(* The finite numbers alone, as the exact path uses them. The theorems above hold whatever the room
   held before, so these choose zeros. *)
Definition digits_ok (a : digits) : Prop := well_formed a /\ is_finite_view a = true.
Definition digits_of_double (x : value) : digits := assign (bits_of_double x) blank.
Definition digits_add (a b : digits) : digits := add a b blank.
Definition digits_multiply (a b : digits) : digits := multiply a b blank.
Definition digits_negated : digits -> digits := negated.
Definition digits_is_zero : digits -> bool := is_zero_view.
Definition digits_negative : digits -> bool := negative.
Definition digits_zero : digits := without_digits finite_kind false blank.
Definition digits_one : digits := View finite_kind false 0 1 (fun _ => 1).

Lemma ok_value a : digits_ok a -> value_of_view a = Finite (digits_value a) (negative a).
Proof. unfold value_of_view. now intros [_ ->]. Qed.

Lemma represents_ok a x s room :
  represents a (Finite x s) room -> digits_ok a /\ digits_value a = x.
Proof.
  unfold represents, digits_ok, value_of_view. intros (W & V & _).
  destruct (is_finite_view a); [now injection V | now destruct (is_nan_view a)].
Qed.

Theorem digits_of_double_correct x : is_in Binary64 x -> is_finite_value x = true ->
  digits_ok (digits_of_double x) /\ digits_value (digits_of_double x) = real_of x.
Proof.
  intros [_ E]%double_has_bits F. pose proof (assign_exact (bits_of_double x) blank) as H.
  rewrite E in H. destruct x; try easy. exact (represents_ok _ _ _ _ H).
Qed.

Theorem digits_add_correct a b : digits_ok a -> digits_ok b ->
  digits_ok (digits_add a b) /\ digits_value (digits_add a b) = (digits_value a + digits_value b)%R.
Proof.
  intros A B. pose proof (add_exact a b blank (proj1 A) (proj1 B)) as H.
  rewrite !ok_value in H by easy. exact (represents_ok _ _ _ _ H).
Qed.

Theorem digits_multiply_correct a b : digits_ok a -> digits_ok b ->
  digits_ok (digits_multiply a b) /\
  digits_value (digits_multiply a b) = (digits_value a * digits_value b)%R.
Proof.
  intros A B. pose proof (multiply_exact a b blank (proj1 A) (proj1 B)) as H.
  rewrite !ok_value in H by easy. exact (represents_ok _ _ _ _ H).
Qed.

Theorem digits_negated_correct a : digits_ok a ->
  digits_ok (digits_negated a) /\ digits_value (digits_negated a) = (- digits_value a)%R.
Proof.
  intros A. pose proof (negated_exact a (proj1 A)) as H.
  rewrite ok_value in H by easy. exact (represents_ok _ _ _ _ H).
Qed.

Theorem digits_is_zero_correct a : digits_ok a -> digits_is_zero a = Req_bool (digits_value a) 0.
Proof.
  intros [W F]. unfold digits_is_zero, digits_value.
  destruct (shape_of a W); try easy; case negative; cbn; case Req_bool_spec; easy || lra.
Qed.

Theorem digits_negative_correct a : digits_ok a -> digits_value a <> 0%R ->
  digits_negative a = Rlt_bool (digits_value a) 0.
Proof.
  intros [[? _]%size_below _]. unfold digits_negative, digits_value.
  case negative; cbn; case Rlt_bool_spec; easy || lra.
Qed.

Theorem digits_zero_correct : digits_ok digits_zero /\ digits_value digits_zero = 0%R.
Proof. apply (represents_ok _ _ false 0), bare_represents; [easy | tauto]. Qed.

Theorem digits_one_correct : digits_ok digits_one /\ digits_value digits_one = 1%R.
Proof.
  split; [now repeat split |]. unfold digits_value, size_of. cbn.
  rewrite worth_first, worth_none by easy. unfold weight. cbn. ring.
Qed.
