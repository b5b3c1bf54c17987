(* The terms of src/base/fusing.inl and residuals.inl and of src/stages/pairs.inl: what they
   compute, and that they do not overflow. *)
From Coq Require Import Reals Lra Lia Psatz.
From Flocq Require Import Core Pff2Flocq Plus_error.
From Truevec Require Import Near BitRanges Residuals Expression PairErrors.
Open Scope R_scope.

Notation Zero := (Const 0 0).
Notation One := (Const 1 0).

Definition plus_product (fused : bool) (c a b : expr) := Add c (Times (negb fused) a b).
Definition minus_product (fused : bool) (c a b : expr) := Sub c (Times (negb fused) a b).

Definition residual_of_sum (a b : expr) :=
  let b_part := Sub (Add a b) a in Add (Sub a (Sub (Add a b) b_part)) (Sub b b_part).

Definition upper_half (a : expr) :=
  let shifted := Mul a (Const 134217729 0) in Add shifted (Sub a shifted).

Definition residual_of_product (fused : bool) (a b : expr) :=
  if fused then plus_product true (Neg (Mul a b)) a b else
  let (a_high, b_high) := (upper_half a, upper_half b) in
  let (a_low, b_low) := (Sub a a_high, Sub b b_high) in
  Add (Add (Add (Sub (Mul a_high b_high) (Mul a b)) (Mul a_high b_low)) (Mul a_low b_high))
      (Mul a_low b_low).

Definition remainder_of (fused : bool) (a b c : expr) :=
  if fused then minus_product true a b c
  else Sub (Sub a (Mul b c)) (residual_of_product false b c).

Lemma rnd_is_double x : is_double (rnd x).
Proof. apply generic_format_round; auto with typeclass_instances. Qed.

Lemma rnd_double x : is_double x -> rnd x = x.
Proof. apply round_generic; auto with typeclass_instances. Qed.

Lemma rnd_monotonic x y : x <= y -> rnd x <= rnd y.
Proof. apply round_le; auto with typeclass_instances. Qed.

Lemma rnd_abs x : Rabs (rnd x) = rnd (Rabs x).
Proof. symmetry. apply round_NE_abs; auto with typeclass_instances. Qed.

Lemma rnd_opp x : rnd (- x) = - rnd x.
Proof. apply round_NE_opp. Qed.

Lemma rnd_at_most_twice x : Rabs (rnd x) <= 2 * Rabs x.
Proof.
  destruct (round_N_pt radix2 (FLT_exp (-1074) 53) (fun n => negb (Z.even n)) x) as [_ Nearest].
  specialize (Nearest 0 (generic_format_0 _ _)). fold rnd in Nearest. split_Rabs; lra.
Qed.

(* A sum of doubles does not underflow. *)
Lemma rnd_sum_sign a b : is_double a -> is_double b -> rnd (a + b) < 0 <-> a + b < 0.
Proof.
  intros A B. pose proof (sum_error a b A B). unfold within, u in *. split_Rabs; lra.
Qed.

Section Terms.
Variable input : nat -> R.
Notation value := (computed input).
Notation finite := (finite input).

Lemma value_of_integer n : value (Const n 0) = IZR n.
Proof. simpl. ring. Qed.

Lemma value_of_plus_product fused c a b :
  value (plus_product fused c a b) = rnd_plus_product fused (value c) (value a * value b).
Proof. now destruct fused. Qed.

Lemma value_of_minus_product fused c a b :
  value (minus_product fused c a b) = rnd_plus_product fused (value c) (- (value a * value b)).
Proof. unfold rnd_plus_product. rewrite rnd_opp. now destruct fused. Qed.

Lemma value_of_sum_residual a b : is_double (value a) -> is_double (value b) ->
  value (residual_of_sum a b) = value a + value b - rnd (value a + value b).
Proof. intros. now apply two_sum. Qed.

(* It is exact unless it underflows, and that loses too little to matter. *)
Lemma product_residual_error fused a b scale : is_double (value a) -> is_double (value b) ->
  sizeable scale -> within (value a * value b) scale ->
  within (value (residual_of_product fused a b) - (value a * value b - rnd (value a * value b)))
         (u * u * scale).
Proof.
  intros A B S Size. pose proof (sizeable_sign S). destruct fused.
  - cbn. set (x := value a * value b) in *. rounding S x scale.
    rounding S (- rnd x + x) (u * scale). linear.
  - cbn [residual_of_product upper_half computed]. change (pow2 0) with 1.
    set (x := value a) in *. set (y := value b) in *. clearbody x y.
    destruct (Dekker radix2 (-1074) 53 (fun n => negb (Z.even n))) with x y as [Exact Close];
      [easy .. | now left |].
    replace (pow2 (53 - Z.div2 53) + 1) with (134217729 * 1) in * by (simpl; lra).
    change to_double with rnd in Exact, Close.
    rewrite (Rplus_comm (rnd (x * _))), (Rplus_comm (rnd (y * _))).
    rewrite (Rplus_comm (- rnd (x * y))) in Exact, Close. unfold Rminus in *.
    set (r := rnd (rnd (rnd (rnd (rnd _ + - _) + _) + _) + _)) in *. clearbody r.
    destruct S as [-> | Large].
    + assert (Nothing : x * y = 0) by linear. specialize (Exact (or_introl Nothing)). linear.
    + apply Rabs_le_inv in Close. change (-965)%Z with (109 + -1074)%Z in Large.
      rewrite bpow_plus in Large. change (pow2 109) with (IZR (2 ^ 109)) in Large.
      cbn [Z.pow Z.pow_pos Pos.iter Z.mul Pos.mul] in Large. clear Exact. linear.
Qed.

Lemma remainder_of_error fused a b c scale : is_double (value b) -> is_double (value c) ->
  sizeable scale -> within (value b * value c) (2 * scale) ->
  within (value a - value b * value c) (3 * u * scale) ->
  within (value (remainder_of fused a b c) - (value a - value b * value c)) (12 * u * u * scale).
Proof.
  intros B C S Size Gap. pose proof (sizeable_sign S). destruct fused.
  - cbn. rounding S (value a - value b * value c) (3 * u * scale). linear.
  - apply remainder_error, (product_residual_error false); try easy.
    destruct S; [left | right]; lra.
Qed.

(* No step of e overflows, and e is at most 2^k. *)
Definition below (k : Z) (e : expr) : Prop := finite e /\ Rabs (value e) <= pow2 k.

Lemma below_weaken j k e : below j e -> (j <= k)%Z -> below k e.
Proof. intros [? ?] ?%(bpow_le radix2). split; [easy | lra]. Qed.

Lemma at_most_top k x : Rabs x <= pow2 k -> (k <= 1023)%Z -> Rabs x <= pow2 1023.
Proof. intros ? ?%(bpow_le radix2). lra. Qed.

Lemma rnd_below k x : Rabs x <= pow2 k -> Rabs (rnd x) <= pow2 (k + 1).
Proof. pose proof (rnd_at_most_twice x). rewrite bpow_plus. change (pow2 1) with 2. lra. Qed.

Lemma below_sum k a b : below (k - 2) a -> below (k - 2) b -> (k <= 1023)%Z ->
  below k (Add a b) /\ below k (Sub a b).
Proof.
  intros [FA A] [FB B] Top.
  assert (Size : forall x, Rabs x <= 2 * pow2 (k - 2) -> Rabs (rnd x) <= pow2 k).
  { intros x X. replace k with (k - 2 + 1 + 1)%Z by lia. apply rnd_below.
    rewrite bpow_plus. change (pow2 1) with 2. lra. }
  repeat split; try easy; try apply (at_most_top k); try easy; cbn [computed]; apply Size;
    clear Size; split_Rabs; lra.
Qed.

Lemma below_times i j k rounded a b : below i a -> below j b -> (i + j < k <= 1023)%Z ->
  below k (Times rounded a b).
Proof.
  intros [FA A] [FB B] Top. pose proof (abs_mul_le _ _ _ _ A B) as Size.
  rewrite <- bpow_plus in Size.
  assert (Rabs (value (Times rounded a b)) <= pow2 k).
  { destruct rounded; [apply rnd_below in Size |]; apply (Rle_trans _ _ _ Size), bpow_le; lia. }
  repeat split; try easy. now apply (at_most_top k).
Qed.

Lemma finite_top e : finite e -> Rabs (value e) <= pow2 1023.
Proof. now destruct e; intros []. Qed.

Lemma finite_neg a : finite a -> finite (Neg a).
Proof. split; [cbn [computed]; rewrite Rabs_Ropp; now apply finite_top | easy]. Qed.

Lemma finite_abs a : finite a -> finite (Abs a).
Proof. split; [cbn [computed]; rewrite Rabs_Rabsolu; now apply finite_top | easy]. Qed.

Lemma finite_select a b x y : finite a -> finite b -> finite x -> finite y ->
  finite (SelectLess a b x y).
Proof.
  split; [| tauto]. cbn [computed]. unfold if_less.
  destruct Rlt_dec; now apply finite_top.
Qed.

Lemma below_neg k a : below k a -> below k (Neg a).
Proof. intros []. split; [now apply finite_neg | cbn; now rewrite Rabs_Ropp]. Qed.

Lemma below_abs k a : below k a -> below k (Abs a).
Proof. intros []. split; [now apply finite_abs | cbn; now rewrite Rabs_Rabsolu]. Qed.

Lemma constant_size m e : Rabs (value (Const m e)) <= pow2 (Z.log2_up (Z.abs m) + e).
Proof.
  cbn [computed]. rewrite bpow_plus. apply abs_mul_le.
  - rewrite <- abs_IZR, <- IZR_Zpower by apply Z.log2_up_nonneg. apply IZR_le.
    destruct (Z.eq_dec m 0) as [-> |]; [easy |]. apply Z.log2_up_le_pow2; lia.
  - rewrite Rabs_pos_eq by apply bpow_ge_0. lra.
Qed.

Lemma below_constant m e k : (Z.log2_up (Z.abs m) + e <= k <= 1023)%Z -> below k (Const m e).
Proof.
  intros. pose proof (constant_size m e) as Size. eapply below_weaken; [| apply H].
  repeat split; [apply (at_most_top _ _ Size); lia | easy].
Qed.

Lemma below_zero k : below k Zero.
Proof. repeat split; rewrite value_of_integer, Rabs_R0; apply bpow_ge_0. Qed.

End Terms.

(* Works down a term to parts that are known to be below some power of two. *)
Ltac stays_below :=
  first [ eapply below_weaken; [eassumption | lia] | apply below_zero |
  lazymatch goal with
  | |- below _ _ (Add _ _) => apply below_sum; [stays_below | stays_below | lia]
  | |- below _ _ (Sub _ _) => apply below_sum; [stays_below | stays_below | lia]
  | |- below _ _ (Times _ _ _) => eapply below_times; [eassumption | eassumption | lia]
  | |- below _ _ (Neg _) => apply below_neg; stays_below
  | |- below _ _ (Abs _) => apply below_abs; stays_below
  end ].

Lemma sum_residual_below input k a b : below input k a -> below input k b -> (k <= 1000)%Z ->
  below input (k + 10) (residual_of_sum a b).
Proof. intros. unfold residual_of_sum. stays_below. Qed.

Lemma halves_below input k a : below input k a -> (k <= 980)%Z ->
  below input (k + 35) (upper_half a) /\ below input (k + 35) (Sub a (upper_half a)).
Proof.
  intros. assert (below input 28 (Const 134217729 0)) by now apply below_constant.
  unfold upper_half. split; stays_below.
Qed.

Lemma product_residual_below input fused i j a b : below input i a -> below input j b ->
  (i <= 980 /\ j <= 980 /\ i + j <= 930)%Z ->
  below input (i + j + 80) (residual_of_product fused a b).
Proof.
  intros A B Top. destruct (halves_below _ _ _ A), (halves_below _ _ _ B); try lia.
  destruct fused; unfold residual_of_product, plus_product; stays_below.
Qed.

Lemma remainder_below input fused i j a b c : below input (i + j) a -> below input i b ->
  below input j c -> (i <= 980 /\ j <= 980 /\ i + j <= 930)%Z ->
  below input (i + j + 82) (remainder_of fused a b c).
Proof.
  intros A B C Top. pose proof (product_residual_below _ false _ _ _ _ B C Top).
  destruct fused; unfold remainder_of, minus_product; stays_below.
Qed.
