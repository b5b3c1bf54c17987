(* The operations of MeasuredPairs.v in real numbers where nothing overflows, and what they make of
   an infinity or NaN. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core Relative Sterbenz Mult_error Pff2Flocq.
From Truevec Require Import BitRanges Residuals PairErrors PairTerms.
From Truevec Require Import Near Range Contract Values Machine MeasuredPairs MeasuredBall.
Open Scope R_scope.

Lemma pow2_shift j k : pow2 (k + Z.pos j) = IZR (2 ^ Z.pos j) * pow2 k.
Proof. now rewrite bpow_plus, Rmult_comm, (IZR_Zpower radix2). Qed.

Lemma pow2_half k : pow2 k = 2 * pow2 (k - 1).
Proof. rewrite <- (pow2_shift 1). f_equal. lia. Qed.

(* The most that a rounding loses by underflow. *)
Definition tiny := pow2 (-1075).

Lemma tiny_below k : (-1022 <= k)%Z -> 0 < tiny <= u * pow2 k.
Proof.
  split; [apply bpow_gt_0 |]. change u with (pow2 (-53)). rewrite <- bpow_plus. apply bpow_le. lia.
Qed.

Lemma rnd_off x B : - B <= x <= B -> - (u * B + tiny) <= rnd x - x <= u * B + tiny.
Proof.
  intros ?%Rabs_le. pose proof (tiny_below (-1022) ltac:(easy)). pose proof (Rabs_pos x).
  assert (u * pow2 (-1022) = tiny) by (symmetry; apply (bpow_plus radix2 (-53) (-1022))).
  apply Rabs_le_inv. destruct (Rle_or_lt (pow2 (-1022)) B);
    [pose proof (rnd_error B x) | pose proof (rnd_error (pow2 (-1022)) x)]; unfold u in *; lra.
Qed.

Lemma rnd_above k x : (-1074 <= k)%Z -> zero_or_above k x -> zero_or_above k (rnd x).
Proof.
  intros K [-> | A]; [left; apply rnd_0 | right].
  apply abs_round_ge_generic; auto with typeclass_instances. now apply generic_format_FLT_bpow.
Qed.

Lemma rnd_at_least k x : (-1074 <= k)%Z -> pow2 k <= x -> pow2 k <= rnd x.
Proof.
  intros K. apply round_ge_generic; auto with typeclass_instances.
  now apply generic_format_FLT_bpow.
Qed.

Lemma rnd_close x : zero_or_above (-1022) x -> Rabs (x - rnd x) <= u * Rabs (rnd x).
Proof. intros N%rnd_near%near_sym%near_error. unfold growth in N. lra. Qed.

Lemma sum_close x y : is_double x -> is_double y ->
  Rabs (x + y - rnd (x + y)) <= u * Rabs (rnd (x + y)).
Proof. intros. now apply Rabs_le, sum_error. Qed.

Lemma above_mul i j x y : zero_or_above i x -> zero_or_above j y -> zero_or_above (i + j) (x * y).
Proof.
  intros [-> | X] [-> | Y]; try (left; ring). right. rewrite bpow_plus, Rabs_mult.
  apply Rmult_le_compat; auto using bpow_ge_0.
Qed.

Lemma above_abs k x : zero_or_above k x -> zero_or_above k (Rabs x).
Proof. intros [-> | ?]; [left; apply Rabs_R0 | right; now rewrite Rabs_Rabsolu]. Qed.

Lemma above_positive k x : 0 <= x -> zero_or_above k x <-> x = 0 \/ pow2 k <= x.
Proof. intros. unfold zero_or_above. now rewrite Rabs_pos_eq. Qed.

Lemma above_add k x y : 0 <= x -> 0 <= y -> zero_or_above k x -> zero_or_above k y ->
  zero_or_above k (x + y).
Proof. intros ? ?. rewrite !above_positive by lra. lra. Qed.

Lemma grid_add k x y : multiple k x -> multiple k y -> multiple k (x + y).
Proof. intros. rewrite <- (Z.min_id k). now apply multiple_plus. Qed.

Lemma grid_sub k x y : multiple k x -> multiple k y -> multiple k (x - y).
Proof. intros. now apply grid_add, multiple_opp. Qed.

Lemma grid_rnd k x : multiple k x -> multiple k (rnd x).
Proof. apply multiple_round. Qed.

Lemma grid_mul i j k x y : (k <= i + j)%Z -> multiple i x -> multiple j y -> multiple k (x * y).
Proof. intros L ? ?. now apply (multiple_le _ _ _ L), multiple_mult. Qed.

Lemma double_grid k x : is_double x -> zero_or_above k x -> multiple (k - 52) x.
Proof. intros D A. eapply multiple_le, (format_multiple _ _ _ _ D A). lia. Qed.

Lemma double_twice x : is_double x -> rnd (x + x) = 2 * x.
Proof.
  intros D. replace (x + x) with (x * pow2 1) by (change (pow2 1) with 2; ring).
  rewrite rnd_double by now apply mult_bpow_pos_exact_FLT. apply Rmult_comm.
Qed.

Lemma is_a_double {k a x} : is k a x -> is_double x.
Proof. now intros (? & _ & _ & ? & _). Qed.

Lemma is_at_most {k a x} : is k a x -> Rabs x <= pow2 k.
Proof. now intros (? & _ & _ & _ & ?). Qed.

Lemma is_finite {k a x} : is k a x -> a = Finite x (sign_of a).
Proof. now intros (? & -> & _). Qed.

Lemma is_unique {j k a x y} : is j a x -> is k a y -> x = y.
Proof. now intros (? & -> & _) (? & [=] & _). Qed.

Lemma is_signed {k a x} : is k a x -> if sign_of a then x <= 0 else 0 <= x.
Proof. now intros (? & -> & ? & _). Qed.

Lemma is_within j k a x : is j a x -> Rabs x <= pow2 k -> is k a x.
Proof. intros (s & ? & ? & ? & _) ?. now exists s. Qed.

Lemma is_le j k a x : is j a x -> (j <= k)%Z -> is k a x.
Proof. intros I ?%(bpow_le radix2). apply (is_within _ _ _ _ I). apply is_at_most in I. lra. Qed.

Lemma is_equal k a x y : is k a x -> x = y -> is k a y.
Proof. now intros ? <-. Qed.

Lemma is_any_zero j k a : is j a 0 -> is k a 0.
Proof. intros I. apply (is_within _ _ _ _ I). rewrite Rabs_R0. apply bpow_ge_0. Qed.

Lemma is_zero k e : is k (v_const 0 e) 0.
Proof.
  unfold v_const. rewrite Rmult_0_l. eexists. repeat split.
  - cbn. case Z.ltb; lra.
  - apply generic_format_0.
  - rewrite Rabs_R0. apply bpow_ge_0.
Qed.

Lemma is_power k : (-1074 <= k)%Z -> is k (v_const 1 k) (pow2 k).
Proof.
  intros K. unfold v_const. rewrite Rmult_1_l. pose proof (bpow_ge_0 radix2 k).
  exists false. repeat split; [easy | now apply generic_format_FLT_bpow |].
  rewrite Rabs_pos_eq; lra.
Qed.

Lemma is_rounded k x s : is_consistent (Finite x s) -> Rabs x <= pow2 k -> (-1022 <= k <= 1023)%Z ->
  is k (round_to Binary64 (Finite x s)) (rnd x).
Proof.
  intros C%(round_consistent Binary64) B [L U%(bpow_le radix2)]. apply (rnd_below _ _ L) in B.
  rewrite round_to_double in * by lra. exists s. repeat split; auto using rnd_is_double.
Qed.

Lemma is_neg k a x : is k a x -> is k (- a) (- x).
Proof.
  intros (s & -> & C%neg_consistent & D & B). eexists. rewrite Rabs_Ropp.
  repeat split; auto using generic_format_opp.
Qed.

Lemma is_abs k a x : is k a x -> is k (v_abs a) (Rabs x).
Proof.
  intros (s & -> & C & D & B). eexists. rewrite Rabs_Rabsolu.
  repeat split; auto using generic_format_abs. apply Rabs_pos.
Qed.

Lemma is_sum k a x y t : is (k - 1) a x -> Rabs y <= pow2 (k - 1) -> (-1022 <= k <= 1023)%Z ->
  is k (a + Finite y t) (rnd (x + y)).
Proof.
  intros (s & -> & _ & _ & X) Y. apply is_rounded; [apply signed_consistent |].
  rewrite pow2_half. pose proof (Rabs_triang x y). lra.
Qed.

Lemma is_add k a b x y : is (k - 1) a x -> is (k - 1) b y -> (-1022 <= k <= 1023)%Z ->
  is k (a + b) (rnd (x + y)).
Proof. intros A (t & -> & _ & _ & Y). now apply is_sum. Qed.

Lemma is_sub k a b x y : is (k - 1) a x -> is (k - 1) b y -> (-1022 <= k <= 1023)%Z ->
  is k (a - b) (rnd (x - y)).
Proof. intros A B%is_neg. now apply is_add. Qed.

Lemma product_size {i j a b x y} k : is i a x -> is j b y -> (i + j <= k)%Z ->
  Rabs (x * y) <= pow2 k.
Proof.
  intros X%is_at_most Y%is_at_most L%(bpow_le radix2). rewrite bpow_plus in L.
  pose proof (abs_mul_le _ _ _ _ X Y). lra.
Qed.

Lemma is_mul i j k a b x y : is i a x -> is j b y -> (i + j <= k /\ -1022 <= k <= 1023)%Z ->
  is k (a * b) (rnd (x * y)).
Proof.
  intros A B [L K]. pose proof (product_size k A B L).
  destruct A as (s & -> & C & _), B as (t & -> & D & _). apply is_rounded; try easy.
  apply (mul_consistent _ _ C D).
Qed.

Definition rnd_unless (fused : bool) (x : R) : R := if fused then x else rnd x.

Lemma is_add_times fused i j k c a b z x y : is (k - 1) c z -> is i a x -> is j b y ->
  (i + j < k /\ -1021 <= k <= 1023)%Z ->
  is k (c + times fused a b) (rnd (z + rnd_unless fused (x * y))).
Proof.
  intros C A B K. destruct fused; [| apply is_add; [| eapply is_mul |]; eauto; lia].
  pose proof (product_size (k - 1) A B). rewrite (is_finite A), (is_finite B).
  apply is_sum; auto with zarith.
Qed.

Lemma is_sub_times fused i j k c a b z x y : is (k - 1) c z -> is i a x -> is j b y ->
  (i + j < k /\ -1021 <= k <= 1023)%Z ->
  is k (c - times fused a b) (rnd (z - rnd_unless fused (x * y))).
Proof.
  intros C A B K. destruct fused; [| apply is_sub; [| eapply is_mul |]; eauto; lia].
  pose proof (product_size (k - 1) A B). rewrite (is_finite A), (is_finite B).
  apply is_sum; rewrite ?Rabs_Ropp; auto with zarith.
Qed.

Lemma is_div i j k a b x y : is i a x -> is j b y -> y <> 0 -> Rabs (x / y) <= pow2 k ->
  (-1022 <= k <= 1023)%Z -> is k (a / b) (rnd (x / y)).
Proof.
  intros (s & -> & C & _) (t & -> & D & _) N. generalize (div_consistent _ _ C D).
  unfold d_div. cbn [v_div]. rewrite Req_bool_false by easy. apply is_rounded.
Qed.

Lemma is_sqrt i k a x : is i a x -> 0 <= x -> Rabs (sqrt x) <= pow2 k ->
  (-1022 <= k <= 1023)%Z -> is k (d_sqrt a) (rnd (sqrt x)).
Proof.
  intros (s & -> & C & _) N. generalize (sqrt_consistent _ C).
  unfold d_sqrt. cbn [v_sqrt]. rewrite Rlt_bool_false by easy. apply is_rounded.
Qed.

Lemma is_less {i j a b x y} : is i a x -> is j b y -> v_less a b = Rlt_bool x y.
Proof. now intros (? & -> & _) (? & -> & _). Qed.

(* Works down a term to parts that are known, as the factors of a product must be. *)
Ltac evaluate :=
  first [ eapply is_le; [eassumption | lia] |
  lazymatch goal with
  | |- is _ (_ + times _ _ _) _ => eapply is_add_times; [evaluate | eassumption .. | lia]
  | |- is _ (_ - times _ _ _) _ => eapply is_sub_times; [evaluate | eassumption .. | lia]
  | |- is _ (_ + _) _ => eapply is_add; [evaluate | evaluate | lia]
  | |- is _ (_ - _) _ => eapply is_sub; [evaluate | evaluate | lia]
  | |- is _ (_ * _) _ => eapply is_mul; [eassumption | eassumption | lia]
  | |- is _ (- _) _ => eapply is_neg; evaluate
  | |- is _ (v_abs _) _ => eapply is_abs; evaluate
  | |- is _ _ _ => apply is_zero
  end ].

Lemma sign_of_rounded F a : sign_of (round_to F a) = sign_of a.
Proof. destruct a; try easy. cbn. now case Rlt_bool. Qed.

Lemma sign_of_sum {i j a b x y} : is i a x -> is j b y -> x + y = 0 ->
  sign_of (a + b) = sign_of a && sign_of b.
Proof.
  intros (s & -> & _) (t & -> & _) E. unfold d_add. rewrite sign_of_rounded. cbn.
  now rewrite Rcompare_Eq.
Qed.

Lemma is_from_zero k b y : is k b y -> (-1022 <= k <= 1022)%Z -> is k (d_zero - b) (- y).
Proof.
  intros B K. apply (is_within (k + 1)); [| rewrite Rabs_Ropp; apply (is_at_most B)].
  eapply is_equal; [evaluate |]. rewrite Rminus_0_l, rnd_opp, rnd_double; eauto using is_a_double.
Qed.

Lemma sign_from_zero {k b} : is k b 0 -> sign_of (d_zero - b) = false.
Proof. intros B%is_neg. apply (sign_of_sum (is_zero 0 0) B). lra. Qed.

Lemma is_plus_keeping_zero k a b x y : is (k - 1) a x -> is (k - 1) b y ->
  (-1021 <= k <= 1023)%Z -> is k (plus_keeping_zero a b) (rnd (x + y)).
Proof.
  intros A B K. apply is_from_zero in B; [| lia]. unfold plus_keeping_zero.
  eapply is_equal; [evaluate | f_equal; ring].
Qed.

Lemma sign_of_kept_zero {k a b x y} : is k a x -> is k b y -> (-1022 <= k <= 1022)%Z ->
  x + y = 0 -> sign_of (plus_keeping_zero a b) = Req_bool x 0 && sign_of a.
Proof.
  intros A B K E. pose proof (is_from_zero _ _ _ B K) as N.
  etransitivity; [apply (sign_of_sum A (is_neg _ _ _ N)); lra |].
  pose proof (is_signed A) as S. pose proof (is_signed N) as T. rewrite (is_finite N). cbn.
  case Req_bool_spec; intros Z.
  - replace y with 0 in B by lra. now rewrite (sign_from_zero B), andb_true_r.
  - destruct (sign_of a), (sign_of (d_zero - b)); easy || lra.
Qed.

Lemma is_sum_residual k a b s x y : is k a x -> is k b y -> is (k + 1) s (rnd (x + y)) ->
  (-1000 <= k <= 1000)%Z -> is k (sum_residual a b s) (x + y - rnd (x + y)).
Proof.
  intros A B S K. apply (is_within (k + 6)).
  - eapply is_equal; [unfold sum_residual; evaluate | apply two_sum; eauto using is_a_double].
  - apply is_a_double in A, B. apply is_at_most in S. pose proof (sum_close _ _ A B).
    rewrite pow2_shift in S. simpl (IZR _) in S. pose proof (bpow_ge_0 radix2 k). unfold u in *.
    lra.
Qed.

Lemma is_splitter : is 28 (v_const 134217729 0) 134217729.
Proof.
  unfold v_const. rewrite Rmult_1_r. exists false. repeat split; [cbn; lra | |].
  - rewrite <- small_integer_is_exact by easy. apply rnd_is_double.
  - rewrite Rabs_pos_eq; simpl; lra.
Qed.

Lemma is_halves k a x : is k a x -> (-1000 <= k <= 980)%Z ->
  let half := rnd (rnd (x * 134217729) + rnd (x - rnd (x * 134217729))) in
  is (k + 30) (leading_half a) half /\ is (k + 31) (a - leading_half a) (rnd (x - half)).
Proof.
  intros A K half. pose proof is_splitter.
  assert (is (k + 30) (leading_half a) half) by (unfold leading_half, half; evaluate).
  split; evaluate.
Qed.

Lemma is_product_residual fused i j a b x y : is i a x -> is j b y ->
  (-1000 <= i <= 980 /\ -1000 <= j <= 980 /\ -950 <= i + j <= 955)%Z ->
  exists z, is (i + j) (product_residual fused a b) z /\
    Rabs (z - (x * y - rnd (x * y))) <= 16 * tiny /\
    (zero_or_above (-969) (x * y) -> z = x * y - rnd (x * y)).
Proof.
  intros A B K. pose proof (is_a_double A) as X. pose proof (is_a_double B) as Y.
  set (input n := match n with O => x | _ => y end).
  set (z := Expression.computed input
              (residual_of_product fused (Expression.Input 0) (Expression.Input 1))).
  assert (Exact : zero_or_above (-969) (x * y) -> z = x * y - rnd (x * y)).
  { intros E%(dekker_if_large _ _ X Y). cbv zeta in E. destruct fused; subst z; cbn.
    - rewrite Rplus_comm. apply rnd_double. refine (eq_ind _ is_double (rnd_is_double _) _ E).
    - now rewrite !Rmult_1_r. }
  assert (Close : Rabs (z - (x * y - rnd (x * y))) <= 16 * tiny).
  { destruct (Rle_or_lt (pow2 (-969)) (Rabs (x * y))) as [Large | Small].
    - rewrite Exact by now right. pose proof (bpow_ge_0 radix2 (-1075)). apply Rabs_le.
      unfold tiny. lra.
    - replace (16 * tiny) with (u * u * pow2 (-965)).
      2: { change u with (pow2 (-53)). rewrite <- !bpow_plus. apply (pow2_shift 4 (-1075)). }
      apply Rabs_le, (product_residual_error input fused (Expression.Input 0) (Expression.Input 1));
        [easy | easy | right; lra |].
      apply Rabs_le_inv, Rlt_le, (Rlt_le_trans _ _ _ Small). now apply bpow_le. }
  exists z. split; [| easy]. apply (is_within (i + j + 68)).
  - clear Exact Close. destruct fused; subst z; cbn [product_residual].
    + change (v_mul a b) with (times true a b). eapply is_equal; [evaluate | reflexivity].
    + destruct (is_halves _ _ _ A), (is_halves _ _ _ B); try lia.
      eapply is_equal; [evaluate | cbn; now rewrite !Rmult_1_r].
  - pose proof (rnd_off _ _ (Rabs_le_inv _ _ (product_size (i + j) A B (Z.le_refl _)))).
    pose proof (tiny_below (i + j) ltac:(lia)). apply Rabs_le_inv in Close. apply Rabs_le.
    unfold u in *. lra.
Qed.

(* The rounded product is so near that subtracting it is exact. *)
Lemma is_remainder fused i j c a b z x y : is (i + j) c z -> is i a x -> is j b y ->
  (-1000 <= i <= 980 /\ -1000 <= j <= 980 /\ -950 <= i + j <= 955)%Z ->
  zero_or_above (-968) z -> Rabs (z - x * y) <= Rabs z / 4 ->
  is (i + j + 2) (remainder_of fused c a b) (rnd (z - x * y)).
Proof.
  intros C A B K Large Near. destruct fused; cbn [remainder_of].
  { change (v_mul a b) with (times true a b). eapply is_equal; [evaluate | reflexivity]. }
  destruct (is_product_residual false _ _ _ _ _ _ A B K) as (r & I & _ & Exact).
  eapply is_equal; [evaluate |]. clear I K.
  assert (P : zero_or_above (-969) (x * y)).
  { unfold zero_or_above in *. rewrite pow2_half in Large. change (-968 - 1)%Z with (-969)%Z in *.
    clear - Large Near. destruct Large; [left | right]; split_Rabs; lra. }
  rewrite (Exact P), (rnd_double (z - _)); [f_equal; ring |].
  apply (above_le (-1022)), rnd_close in P; [| easy]. apply is_a_double in C.
  pose proof (rnd_is_double (x * y)) as D. clear - P Near C D. unfold u in P.
  destruct (Rle_or_lt 0 z).
  - apply sterbenz; auto with typeclass_instances. split_Rabs; lra.
  - replace (z - rnd (x * y)) with (- rnd (x * y) - - z) by ring.
    apply sterbenz; auto using generic_format_opp with typeclass_instances. split_Rabs; lra.
Qed.

Definition not_finite (a : value) : Prop := is_finite_value a = false.

Lemma add_nan a : (a + NaN = NaN)%d. Proof. now destruct a. Qed.
Lemma nan_add a : (NaN + a = NaN)%d. Proof. easy. Qed.
Lemma sub_nan a : (a - NaN = NaN)%d. Proof. now destruct a. Qed.
Lemma nan_sub a : (NaN - a = NaN)%d. Proof. easy. Qed.
Lemma mul_nan a : (a * NaN = NaN)%d. Proof. now destruct a. Qed.
Lemma nan_mul a : (NaN * a = NaN)%d. Proof. easy. Qed.
Lemma times_nan fused a : times fused a NaN = NaN. Proof. now destruct fused, a. Qed.
Lemma nan_times fused a : times fused NaN a = NaN. Proof. now destruct fused. Qed.
Lemma abs_nan : v_abs NaN = NaN. Proof. easy. Qed.
Lemma unless_zero_nan a : unless_zero NaN a = a. Proof. easy. Qed.
#[export] Hint Rewrite add_nan nan_add sub_nan nan_sub mul_nan nan_mul times_nan nan_times abs_nan
  unless_zero_nan : nan.

Lemma sum_not_finite a b : not_finite a \/ not_finite b -> not_finite (a + b).
Proof. destruct a as [| [] |], b as [| [] |]; now intros []. Qed.

Lemma exact_product_not_finite a b : not_finite a \/ not_finite b -> not_finite (v_mul a b).
Proof. destruct a, b; intros []; try easy; cbn; now case Req_bool. Qed.

Lemma rounded_not_finite F a : not_finite a -> round_to F a = a.
Proof. now destruct a. Qed.

Lemma product_not_finite a b : not_finite a \/ not_finite b -> not_finite (a * b).
Proof. intros N%exact_product_not_finite. unfold d_mul. now rewrite rounded_not_finite. Qed.

Lemma sum_residual_not_finite a b s : not_finite a \/ not_finite s -> sum_residual a b s = NaN.
Proof.
  unfold sum_residual. destruct a as [| [] |], s as [| [] |]; now intros [].
Qed.

Lemma product_residual_not_finite fused a b : not_finite a \/ not_finite b ->
  product_residual fused a b = NaN.
Proof.
  intros N. destruct fused; cbn [product_residual].
  { apply exact_product_not_finite in N. unfold d_mul. now destruct (v_mul a b) as [| [] |]. }
  assert (Half : forall c, not_finite c -> leading_half c = NaN).
  { intros [| s |] ?; try easy. unfold leading_half, d_mul. cbn [v_mul v_const].
    case Req_bool; now destruct s. }
  destruct N as [->%Half | ->%Half]; now autorewrite with nan.
Qed.
