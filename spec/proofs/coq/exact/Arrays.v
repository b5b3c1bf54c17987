(* Arrays of integers, and what a stretch of one is worth as digits of 32 bits. *)
From Coq Require Import Reals ZArith Lia Lra Psatz Recdef Zwf.
From Flocq Require Import Core.
Open Scope Z_scope.

Definition array := Z -> Z.
Definition get (d : array) (i : Z) : Z := d i.
Definition set (d : array) (i x : Z) : array := fun k => if k =? i then x else d k.
Definition blank : array := fun _ => 0.
(* std::fill_n, std::copy_n, and a pointer that is moved on by n. *)
Definition filled (d : array) (n x : Z) : array :=
  fun k => if ((0 <=? k) && (k <? n))%bool then x else d k.
Definition copied (from : array) (n : Z) (d : array) : array :=
  fun k => if ((0 <=? k) && (k <? n))%bool then from k else d k.
Definition skipped (d : array) (n : Z) : array := fun k => d (k + n).

Notation base := (2 ^ 32).

(* Splits into a case for each answer to each comparison of integers in the goal. *)
Ltac by_comparisons :=
  repeat match goal with
  | |- context [?x =? ?y] => destruct (Z.eqb_spec x y)
  | |- context [?x <? ?y] => destruct (Z.ltb_spec x y)
  | |- context [?x <=? ?y] => destruct (Z.leb_spec x y)
  end; cbn [andb orb negb].
Ltac by_elements := unfold get, set, filled, copied, skipped in *; by_comparisons.
Ltac by_division := Z.div_mod_to_equations; lia.

Lemma up_to n (P : Z -> Prop) :
  (forall i, n <= i -> P i) -> (forall i, i < n -> P (i + 1) -> P i) -> forall i, P i.
Proof.
  intros End Step i. induction i as [i IH] using (well_founded_ind (Zwf_up_well_founded n)).
  destruct (Z_lt_le_dec i n); auto. apply Step, IH; unfold Zwf_up; lia.
Qed.

Definition weight (position : Z) : R := bpow radix2 (32 * position).

Lemma weight_positive p : (0 < weight p)%R.
Proof. apply bpow_gt_0. Qed.

Lemma weight_le p q : p <= q -> (weight p <= weight q)%R.
Proof. intros. apply bpow_le. lia. Qed.

Lemma weight_plus p q : weight (p + q) = (weight p * weight q)%R.
Proof. unfold weight. rewrite <- bpow_plus. f_equal. lia. Qed.

Lemma weight_next p : weight (p + 1) = (4294967296 * weight p)%R.
Proof. rewrite weight_plus. apply Rmult_comm. Qed.

Lemma digit_and_carry t p :
  (IZR t * weight p = IZR (t mod base) * weight p + IZR (t / base) * weight (p + 1))%R.
Proof.
  rewrite weight_next, (Z.div_mod t base) at 1 by easy. rewrite plus_IZR, mult_IZR.
  change (IZR base) with 4294967296%R. ring.
Qed.

(* Of the elements from i to n - 1, where element k counts 2^(32 (low + k)). *)
Function worth (d : array) (low n i : Z) {measure (fun i => Z.to_nat (n - i)) i} : R :=
  if i <? n then (IZR (d i) * weight (low + i) + worth d low n (i + 1))%R else 0%R.
Proof. lia. Qed.

Lemma worth_none d low n i : n <= i -> worth d low n i = 0%R.
Proof. rewrite worth_equation. by_comparisons; easy || lia. Qed.

Lemma worth_first d low n i : i < n ->
  worth d low n i = (IZR (d i) * weight (low + i) + worth d low n (i + 1))%R.
Proof. rewrite worth_equation. by_comparisons; easy || lia. Qed.

Lemma worth_split m d low n i : i <= m <= n ->
  worth d low n i = (worth d low m i + worth d low n m)%R.
Proof.
  induction i using (up_to m); intros.
  - replace i with m by lia. rewrite (worth_none d low m) by lia. ring.
  - rewrite !(worth_first _ _ _ i), IHi by lia. ring.
Qed.

Lemma worth_last d low n i : i <= n ->
  worth d low (n + 1) i = (worth d low n i + IZR (d n) * weight (low + n))%R.
Proof.
  intros. rewrite (worth_split n), (worth_first _ _ _ n), (worth_none _ _ _ (n + 1)) by lia. ring.
Qed.

Lemma worth_moved s d e low n i : (forall k, i <= k < n -> d k = e (k - s)) ->
  worth d low n i = worth e (low + s) (n - s) (i - s).
Proof.
  induction i using (up_to n); intros Same; [now rewrite !worth_none by lia |].
  rewrite (worth_first d), (worth_first e), IHi, Same by (lia || intros; apply Same; lia).
  f_equal; [do 2 f_equal | f_equal]; lia.
Qed.

Lemma worth_same d e low n i : (forall k, i <= k < n -> d k = e k) ->
  worth d low n i = worth e low n i.
Proof.
  intros Same. rewrite (worth_moved 0 d e); [f_equal; lia |]. intros. rewrite Z.sub_0_r. auto.
Qed.

Definition are_zero (d : array) (i n : Z) := forall k, i <= k < n -> d k = 0.
Definition are_digits (d : array) (i n : Z) := forall k, i <= k < n -> 0 <= d k < base.

Lemma worth_zero d low n i : are_zero d i n -> worth d low n i = 0%R.
Proof.
  induction i using (up_to n); intros Zero; [now apply worth_none |].
  rewrite worth_first, IHi, Zero by (lia || intros k ?; apply Zero; lia). ring.
Qed.

Lemma worth_within b e d low n i : i <= b <= e -> e <= n -> are_zero d i b -> are_zero d e n ->
  worth d low n i = worth d low e b.
Proof.
  intros. rewrite (worth_split b), (worth_split e d low n b) by lia.
  rewrite (worth_zero d low b), (worth_zero d low n) by easy. ring.
Qed.

Lemma worth_set d k x low n i : i <= k < n ->
  worth (set d k x) low n i = (worth d low n i + (IZR x - IZR (d k)) * weight (low + k))%R.
Proof.
  intros. rewrite !(worth_split k _ low n i), !(worth_first _ low n k) by lia.
  rewrite !(worth_same (set d k x) d) by (intros; by_elements; lia).
  unfold set. rewrite Z.eqb_refl. ring.
Qed.

Lemma worth_push d x low n i : i <= n ->
  worth (set d n x) low (n + 1) i = (worth d low n i + IZR x * weight (low + n))%R.
Proof. intros. rewrite worth_set, worth_last by lia. ring. Qed.

Lemma digits_set d k x i n : are_digits d i n -> are_digits (set d k (x mod base)) i n.
Proof. intros D j ?. by_elements; [by_division | auto]. Qed.

Lemma digits_push d x i n : are_digits d i n -> are_digits (set d n (x mod base)) i (n + 1).
Proof. intros D j ?. by_elements; [by_division | apply D; lia]. Qed.

Lemma digits_within d i n b e : are_digits d i n -> i <= b -> e <= n -> are_digits d b e.
Proof. intros D ? ? k ?. apply D. lia. Qed.

Lemma worth_of_digits d low n i : are_digits d i n -> i <= n ->
  (0 <= worth d low n i <= weight (low + n) - weight (low + i))%R.
Proof.
  induction i using (up_to n); intros D ?.
  - replace i with n by lia. rewrite worth_none by lia. lra.
  - rewrite worth_first by easy. destruct IHi as [L U]; [eapply digits_within; eauto | |]; try lia.
    rewrite Z.add_assoc, weight_next in U. pose proof (weight_positive (low + i)).
    assert (0 <= IZR (d i) <= 4294967295)%R by (specialize (D i); split; apply IZR_le; lia). nra.
Qed.

Lemma worth_below d low n i : are_digits d i n -> (0 <= worth d low n i < weight (low + n))%R.
Proof.
  intros D. pose proof (weight_positive (low + i)). pose proof (weight_positive (low + n)).
  destruct (Z_le_gt_dec i n) as [?%(worth_of_digits d low) | ?]; rewrite 1?worth_none by lia;
    easy || lra.
Qed.

(* What is left in the carry after the last digit tells the sign, and is zero if the sum fits. *)
Lemma last_carry x c y w : (0 <= x < w)%R -> (x + IZR c * w = y)%R ->
  (c < 0 <-> (y < 0)%R) /\ ((0 <= y < w)%R -> c = 0).
Proof.
  intros X <-. assert (c <= -1 \/ c = 0 \/ 1 <= c) as [C | [-> | C]] by lia;
    try pose proof (IZR_le _ _ C); repeat split; intros; try lia; try nra; exfalso; nra.
Qed.

(* How a number that is shifted left is cut in two, at the end of its first digit. *)
Lemma shifted_parts x exponent (shift := exponent mod 32) :
  (IZR x * bpow radix2 exponent =
   IZR (Z.shiftl x shift mod base) * weight (exponent / 32) +
   IZR (Z.shiftr x (32 - shift)) * weight (exponent / 32 + 1))%R.
Proof.
  assert (0 <= shift < 32) by now apply Z.mod_pos_bound.
  replace (Z.shiftr x (32 - shift)) with (Z.shiftl x shift / base).
  - rewrite <- digit_and_carry, Z.shiftl_mul_pow2, mult_IZR, (IZR_Zpower radix2) by easy.
    unfold weight. rewrite Rmult_assoc, <- bpow_plus. do 2 f_equal. unfold shift. by_division.
  - rewrite <- Z.shiftr_div_pow2, Z.shiftr_shiftl_r; easy.
Qed.

Lemma upper_part_bounds x shift bound : 0 <= shift < 32 -> - 2 * bound <= x <= 2 * bound ->
  - bound <= Z.shiftr x (32 - shift) <= bound.
Proof.
  intros. rewrite Z.shiftr_div_pow2 by lia.
  assert (2 ^ 1 <= 2 ^ (32 - shift)) by (apply Z.pow_le_mono_r; lia).
  split; [apply Z.div_le_lower_bound | apply Z.div_le_upper_bound]; nia.
Qed.
